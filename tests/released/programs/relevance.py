from personarl import RPReasoner

for verdict in RPReasoner().weigh("Which hotel should I book?", ["I only stay in small hotels", "I use vim"]):
    print(verdict.use, verdict.scores)
