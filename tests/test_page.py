"""The page, driven in Chromium."""

import shutil

import pytest
from mock_server import completion, failure
from playwright.sync_api import expect, sync_playwright
from serving import Upstream, serving

from personarl import Memory

MARKUP = "<img src=x onerror=\"document.title='run'\"><b>bold</b>"
expect.set_options(timeout=60_000)


@pytest.fixture
def page():
    if not (
        program := next(
            filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
        )
    ):
        pytest.skip("needs Chromium on the path")
    with sync_playwright() as playwright:
        page, faults = playwright.chromium.launch(executable_path=program).new_page(), []
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("dialog", lambda dialog: dialog.accept())
        yield page
        assert faults == []


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.get_by_label(label, exact=True).press("Enter")


def test_a_person_chats_sees_why_and_corrects_their_notes(page, server):
    upstream, notes = Upstream(server), page.locator("#notes li")
    upstream.reply = lambda body: completion(f"Noted. {MARKUP}")
    with Memory("memory.db") as memory, serving(memory) as api:
        page.goto(api.url)
        enter(page, "User", "kate/1")
        enter(page, "Message", "I am allergic to peanuts")
        expect(notes).to_contain_text(["I am allergic to peanuts"])
        expect(page.get_by_text("Noted: I am allergic to peanuts")).to_be_visible()
        enter(page, "New note", MARKUP)
        expect(notes).to_contain_text(["hard constraint", MARKUP])

        enter(page, "Message", "Plan my dinner")
        page.get_by_text("Notes: 1 used, 1 left out").click()
        reply = page.locator("#chat > li").last
        expect(reply.locator("li")).to_contain_text(["Used: I am allergic to peanuts", f"Left out: {MARKUP}"])
        expect(reply.get_by_text("what a stranger would get")).to_be_visible()
        expect(reply.locator("p")).to_have_text(f"Noted. {MARKUP}")
        assert (page.locator("img").count(), page.title(), len(upstream.relayed[-1]["messages"])) == (
            0,
            "personarl",
            3,
        )

        notes.first.get_by_role("button", name="Edit").click()
        enter(page, "Wording", "I am allergic to cashews")
        expect(notes).to_contain_text([MARKUP, "cashews"])
        notes.first.get_by_role("button", name="Erase").click()
        expect(notes).to_have_count(1)
        assert [note.text for note in memory.notes("kate/1")] == ["I am allergic to cashews"]

        upstream.reply = lambda body: failure(503, MARKUP)
        enter(page, "Message", "Hello")
        expect(page.get_by_role("alert")).to_have_text(MARKUP)
        expect(page.get_by_label("Message")).to_have_value("Hello")
        page.get_by_role("button", name="Erase everything").click()
        expect(notes).to_have_text(["Nothing yet."])
        assert memory.history("kate/1") == []


def test_with_a_key_the_page_is_empty_until_it_is_given(page, server):
    with Memory("memory.db", embedder="words:1024") as memory, serving(memory, key="sesame") as api:
        memory.add("me", "I drink tea")
        page.goto(api.url)
        expect(page.get_by_role("alert")).to_contain_text("key")
        assert "I drink tea" not in page.content()
        enter(page, "Key", "sesame")
        expect(page.locator("#notes li")).to_contain_text(["I drink tea"])


def test_a_page_of_another_origin_cannot_write_a_note(page, server):
    with Memory("memory.db", embedder="words:1024") as memory, serving(memory) as api:
        page.goto(server.url)
        post = "url => fetch(url, {method: 'POST', mode: 'no-cors', body: '{\"text\": \"Spam\"}'})"
        page.evaluate(post, f"{api.url}/v1/users/me/notes")
        assert 'status="403"} 1.0' in api.http.get("/metrics").text and memory.notes("me") == []
