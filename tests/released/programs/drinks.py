from personarl.envs import Action, Observation, Outcome, Task, User


class Pouring:
    def __init__(self, task):
        self.task, self.poured = task, None
        self.observation = Observation(
            task.request, tuple(Action("pour", {"drink": d}, d) for d in ("tea", "milk"))
        )

    def step(self, action):
        self.poured = action.arguments.get("drink")
        self.observation = Observation("Done.", error=self.poured is None)  # no actions: the end
        return self.observation


class Drinks:
    drink = {"type": "object", "properties": {"drink": {"enum": ["tea", "milk"]}}}
    tools = [
        {"type": "function", "function": {"name": "pour", "description": "Pour a drink", "parameters": drink}}
    ]
    guests = [User("a", "Loves tea."), User("b", "Loves milk.")]

    def sample_tasks(self, count, rng):
        return [Task(self.guests[at], "A drink, please") for at in rng.integers(2, size=count)]

    def held_out_tasks(self):
        return [Task(guest, "I am thirsty") for guest in self.guests]

    def start(self, task):
        return Pouring(task)

    def judge(self, episodes, rng):
        return [
            Outcome(
                base=float(bool(one.poured)),
                personal=float(str(one.poured) in one.task.user.profile),
                success=True,
            )
            for one in episodes
        ]
