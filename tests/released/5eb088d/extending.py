import numpy as np

from personarl import Assistant


def word_overlap(rated, asked):
    """reward: from (user, item text, rating) rows, a score for each (user, item text)."""
    liked = {(user, word) for user, text, rating in rated if rating >= 4 for word in text.split()}
    return [sum((user, word) in liked for word in text.split()) for user, text in asked]


def centred(base, personal, groups, users):
    """shop, anchors, loop and the tool suites: an advantage for each rollout. A missing reward is NaN."""
    total = np.nan_to_num(base) + np.nan_to_num(personal)
    return total - (np.bincount(groups, total) / np.bincount(groups))[groups]


class Echo:
    """pahf-shopping, pahf-embodied. `ask` and `hear` are optional."""

    heard = ""

    def ask(self, errand):
        return False  # or True; when shopping, the name of a feature

    def hear(self, errand, words):
        self.heard = words

    def act(self, errand):
        return max(range(len(errand.choices)), key=lambda at: errand.choices[at] in self.heard)


def shared_word(request, preferences):
    """rpeval: ignore, support or dominate, for each preference."""
    return ["dominate" if set(one.split()) & set(request.split()) else "ignore" for one in preferences]


class SayNothing:
    """mpt. A session has `turns` and `calls`; `tool` is an OpenAI function schema."""

    def learn(self, session):
        pass

    def call(self, tool, request, stated):
        return stated


def same_brand(search):
    """apeb: a score for each of `search.candidates`, given `search.query` and `search.history`."""
    brands = [event.product.brand for event in search.history]
    return [brands.count(one.brand) for one in search.candidates]


class Forgetful(Assistant):
    """lifelong: built like `Assistant`, and with its `chat` and `learn`."""

    def __init__(self, model, memory, **options):
        super().__init__(model, memory, k=1, **options)
