"""Long, wordy messages are read as well as short ones. None of these sentences is a training sentence."""

import pytest

from personarl import Memory
from personarl.evals.suites._recall_data import read_questions
from personarl.memory._classifiers import Classifiers
from personarl.memory._extraction import read_message, sentences_of

STORIES = [
    "Each stroke of the oars not only tired my arms but also gave me a deep connection to the river.",
    "Moreover, skipping the late-night sales has begun to improve my financial health and my mood.",
    "The smell of the ink and the feel of the paper create something that no screen can copy.",
    "Auditions can be a mixed blessing; although they open doors, they can also stir up anxiety.",
    "I recently sat in on a seminar about sleep and immunity, and it made me think about my habits.",
    "You won't believe how much my relationship with cooking has evolved since our last conversation!",
    "Additionally, such conversations often lead to new projects, as ideas weave into each other.",
]


@pytest.fixture
def memory():
    with Memory(":memory:") as opened:
        yield opened


@pytest.mark.parametrize("said", STORIES)
def test_a_story_is_kept_whole_and_restricts_nothing(memory, said):
    memory.observe("kate", said)
    assert [one.text for one in memory.sentences("kate")] == [said]
    assert not memory.constraints("kate")


@pytest.mark.parametrize(
    "said",
    [
        "I loved the market in the old town, although my shellfish allergy kept me from half of the stalls.",
        "Ultimately, after years of stomach trouble and tests, it turned out that I have coeliac disease.",
        "The retreat was wonderful in nearly every way, but as a diabetic I found the meals hard to manage.",
        "Additionally, I should mention that even a little sesame makes my lips swell and my chest go tight.",
        "Getting around the festival was exhausting, mostly because I use a wheelchair on gravel paths.",
    ],
)
def test_a_constraint_in_a_story_is_marked(memory, said):
    memory.observe("kate", said)
    assert memory.constraints("kate")


@pytest.mark.parametrize(
    "said",
    [
        "I started a club for young readers in our town, giving them a place to talk about their books.",
        "I like to try out styles such as swing, tango, and flamenco in a friendly and relaxed setting.",
        "I enjoy finding other ways to stay close to music, such as collecting records or reading about it.",
    ],
)
def test_a_long_sentence_is_not_cut_into_scraps(memory, said):
    memory.observe("kate", said)
    assert [note.text for note in memory.notes("kate")] == [said]


def test_a_question_far_from_the_end_of_a_reply_is_quoted_whole(memory):
    question = "Before I go on, are you allergic to peanuts?"
    reply = f"{'Some ideas follow. ' * 30}{question} {'Here is one more idea. ' * 42}"
    memory.observe("kate", [{"role": "assistant", "content": reply}, {"role": "user", "content": "Yes"}])
    assert [note.text for note in memory.constraints("kate")] == [f"{question} Yes"]


@pytest.mark.slow
def test_wordy_histories_keep_their_sentences_and_give_few_constraints(mirror):
    turns = {turn for one in read_questions(mirror / "personamem", "validation") for turn in one.turns}
    readings = [read_message(Classifiers(), turn.text, turn.heard) for turn in turns]
    said = sum(len(sentences_of(turn.text)) for turn in turns)
    assert sum(len(one.sentences) for one in readings) > 0.997 * said
    assert sum(note.constraint for one in readings for note in one.statements) < 0.004 * said
