from personarl import RewardModel

model = RewardModel.load("model/")  # or RewardModel.fit("ratings.csv", items="items.csv")
model.score("kate", ["a red parka"])  # from 0 to 1; 0.5 is an average match
model.score("newcomer", ["a red parka"], profile="aged 30, hikes a lot")
model.explain("kate", ["a red parka"])  # also interest, conformity, fused and head

from personarl import AnchorBank, live_advantages, parpo_advantages

anchors = AnchorBank()  # put anchors.state_dict() in your checkpoint
parpo_advantages([0, 1], [2, 4], groups=["q1", "q1"], users=["kate", "kate"], anchors=anchors)
live_advantages([1], [3.5], users=["omar"], anchors=AnchorBank())  # one rollout a request

from personarl import SkillGraph

graph = SkillGraph()  # share=True lets one user's skills serve another
graph.add_skill("kate", "I need a jacket for the rain", "a waterproof shell", tools=["search"])
[skill.text for skill in graph.retrieve("kate", "a coat for wet weather")]
graph.save("skills.json")  # SkillGraph.load; graph.forget("kate") erases a user
