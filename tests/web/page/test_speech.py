"""The header and the history, while the real voice loop hears real sound."""

from playwright.sync_api import expect

from benchmarks.studio.sounds import join, request
from lamplighter.cli.voice_loop import AssistantListener, open_loop
from lamplighter.voice.recording import frames_of, play_recording
from tests.web.page.steps import PHONE, open_tab


def test_the_header_follows_a_spoken_turn_into_the_history(browser, client, core, voice_status, bridge):
    loop = open_loop(core.config, AssistantListener(core.assistant, lambda turn: None), core.sound, voice_status)
    shown, hear = [], loop.hear

    def hear_and_look(frame):
        """The recording waits for the browser, so a busy machine cannot make it miss a phase."""
        hear(frame)
        if [words := voice_status.phase.capitalize()] != shown[-1:]:
            expect(page.locator("#phase")).to_have_text(words)
            shown.append(words)

    loop.hear = hear_and_look
    with browser.new_page(viewport=PHONE) as page:
        page.goto(client.link)
        open_tab(page, "History")
        play_recording(loop, frames_of(join(2, request("Turn off the kitchen lights."), 5)))
        assert shown == ["Idle", "Listening", "Thinking", "Speaking", "Idle"]
        for words in ("Heard in Living room", "kitchen lights", "Kitchen pendant", "Done"):
            expect(page.locator(".turn")).to_contain_text(words)
    assert not bridge.state("Kitchen pendant")["on"]
