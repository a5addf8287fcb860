"""Fine points of the skill graph, which its chapters leave out."""

from personarl import SkillGraph


def test_a_new_conflict_lowers_a_skill_that_was_already_retrieved():
    graph = SkillGraph("words:1024")
    shell = graph.add_skill("kate", "a jacket for the rain", "a shell")
    poncho = graph.add_skill("kate", "something for the rain", "a poncho")
    tea = graph.add_skill("kate", "a drink", "tea")
    assert graph.retrieve("kate", "a jacket for the rain", k=2) == [shell, poncho]
    graph.link(shell, tea, "conflicts", 1.0)
    assert graph.retrieve("kate", "a jacket for the rain", k=2) == [poncho, shell]
