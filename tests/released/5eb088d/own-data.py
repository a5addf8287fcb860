from personarl import RewardModel

model = RewardModel.load("model/")  # or RewardModel.fit("ratings.csv", items="items.csv")
model.score("kate", ["a red parka"])  # from 0 to 1; 0.5 is an average match
model.score("newcomer", ["a red parka"], profile="aged 30, hikes a lot")
model.explain("kate", ["a red parka"])  # also the score's parts

model.add_user("ana", [("red parka", 5)])  # (item id, rating) pairs; no training
model.top("ana", 10)  # the ids of the best items that she has not rated
model.top_many(["kate", "ana"], 10)  # far faster than one by one
model.save("model/")  # keeps added users
