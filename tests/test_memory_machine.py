"""The memory against a plain model of it, over random sequences of calls from two connections."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from personarl import InputError, Memory
from personarl.memory._transfer import export_lines, import_file

USERS = ["kate", "Kate", "k%", "'; DROP TABLE notes; --"]
users, sides = st.sampled_from(USERS), st.integers(0, 1)
texts = st.builds(
    "{} {}".format, st.sampled_from(["drink", "unit"]), st.sampled_from(["alpha", "'\"%_", "茶"])
)


class BySubject:
    """A judge for which a subject has one value."""

    def is_preference(self, text):
        return True

    def relate(self, text, notes):
        same_subject = [note.split()[0] == text.split()[0] for note in notes]
        return [
            "repeats" if note == text else "contradicts" if same else "unrelated"
            for note, same in zip(notes, same_subject)
        ]


class MemoryMachine(RuleBasedStateMachine):
    def __init__(self, url=""):
        super().__init__()
        self.url = url
        self.folder, self.connections = tempfile.TemporaryDirectory(), []
        self.live = {user: {} for user in USERS}  # id → text
        self.kept = {user: {} for user in USERS}  # the same, with history
        self.highest = 0

    def open(self, backend="sqlite"):
        if self.url:
            memory = Memory(self.url, embedder="words:1024")
        else:
            memory = Memory(Path(self.folder.name, "memory.db"), embedder="words:1024", backend=backend)
            memory.store.database.run("PRAGMA synchronous = OFF")  # test_crashes.py covers the disk
        memory.learner.judge = BySubject()
        return memory

    def expect(self, user, note, text):
        assert note.text == text and note.id > self.highest
        self.live[user][note.id] = self.kept[user][note.id] = text
        self.highest = note.id

    @initialize()
    def connect(self):
        self.connections = [self.open("sqlite"), self.open("faiss")]

    @rule(side=sides)
    def reopen(self, side):
        self.connections[side].close()
        self.connections[side] = self.open(["sqlite", "faiss"][side])

    @rule(side=sides, user=users, text=texts)
    def add(self, side, user, text):
        note = self.connections[side].add(user, text)
        if text in self.live[user].values():
            assert self.live[user][note.id] == text
        else:
            self.expect(user, note, text)

    @rule(side=sides, user=users, text=texts)
    def remember(self, side, user, text):
        live, memory = self.live[user], self.connections[side]
        if len(live) > 8:  # a new text meets only its eight nearest notes
            return
        rivals = [number for number, old in live.items() if old != text and old.split()[0] == text.split()[0]]
        repeat, done = text in live.values(), memory.remember(user, text)
        assert done.action == ("superseded" if rivals else "merged" if repeat else "added")
        assert done.note.text == text and sorted(note.id for note in done.replaced) == rivals
        self.expect(user, memory.history(user)[-1], text)
        for number in rivals:
            del live[number]
        if repeat:
            del live[self.highest]

    @rule(side=sides, user=users, text=texts, back=st.integers(0, 4))
    def edit(self, side, user, text, back):
        if (number := self.highest - back) in self.live[user]:
            del self.live[user][number]
            self.expect(user, self.connections[side].edit(user, number, text), text)
        else:
            with pytest.raises(InputError, match="has no live note"):
                self.connections[side].edit(user, number, text)

    @rule(side=sides, user=users, back=st.integers(0, 4))
    def forget_a_note(self, side, user, back):
        memory, kept = self.connections[side], self.kept[user]
        if (number := self.highest - back) not in kept:
            with pytest.raises(InputError, match="has no note"):
                memory.forget(user, number)
            return
        history, doomed = memory.history(user), {number}
        for _ in history:  # its words go wherever they stand, and so do the wordings that led to them
            words = {kept[one] for one in doomed}
            doomed |= {note.id for note in history if note.text in words}
            doomed |= {
                note.id for note in history if note.replaced_by in doomed and note.status != "superseded"
            }
        assert memory.forget(user, number) == len(doomed)
        for one in doomed:
            del kept[one]
            self.live[user].pop(one, None)

    @rule(side=sides, user=users)
    def forget_a_user(self, side, user):
        assert self.connections[side].forget(user) == len(self.kept[user])
        self.live[user], self.kept[user] = {}, {}

    @rule(side=sides, user=users, text=texts)
    def recall(self, side, user, text):
        """A rule and no invariant, so that an index can fall several changes behind."""
        memory = self.connections[side]
        found = memory.recall(user, text, k=100)
        assert sorted((note.id, note.text) for note in found) == sorted(self.live[user].items())
        query, *vectors = memory.embedder.embed([text, *(note.text for note in found)])
        nearness = [round(float(vector @ query), 4) for vector in vectors]
        assert [note.score for note in found] == pytest.approx(nearness, abs=1e-3)
        assert nearness == sorted(nearness, reverse=True)

    @rule(side=sides)
    def export_and_import(self, side):
        memory, file = self.connections[side], Path(self.folder.name, "export.jsonl")
        file.write_text("\n".join(export_lines(memory)), encoding="utf-8")
        assert import_file(memory, file) == 0
        with Memory(":memory:", embedder="words:1024") as twin:
            import_file(twin, file)
            for user in USERS:
                ours, theirs = (
                    [(n.text, n.status, n.time) for n in one.history(user)] for one in (memory, twin)
                )
                assert ours == theirs

    @invariant()
    def both_connections_see_the_model(self):
        for memory in self.connections:
            for user in USERS:
                history = memory.history(user)
                assert {note.id: note.text for note in memory.notes(user)} == self.live[user]
                assert {note.id: note.text for note in history} == self.kept[user]
                assert {note.replaced_by for note in history} <= {None, *self.kept[user]}

    def teardown(self):
        for memory in self.connections:
            memory.close()
        self.folder.cleanup()


TestMemory = MemoryMachine.TestCase
TestMemory.settings = settings(max_examples=60, stateful_step_count=50)


def test_the_same_on_postgres(postgres):
    fewer = settings(max_examples=15, stateful_step_count=50, suppress_health_check=[HealthCheck.too_slow])
    run_state_machine_as_test(lambda: MemoryMachine(postgres.new_database()), settings=fewer)
