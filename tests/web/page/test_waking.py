"""The wake words' meters, fed by the real spotter."""

from playwright.sync_api import expect

from benchmarks.studio.sounds import join, say
from lamplighter.config import Config
from lamplighter.voice.ear import Ear
from lamplighter.voice.recording import frames_of
from tests.web.page.steps import open_tab


def test_each_word_has_a_meter_and_a_near_miss_is_listed(browser, client, voice_status):
    ear = Ear(Config.model_validate({"wake": {"word": ["alexa", "hey lamplighter"], "threshold": 1 - 1e-12}}))
    heard = [(ear.hear(frame), ear.wake.scores)[1] for frame in frames_of(join(2, say("Hey lamplighter."), 3))]
    voice_status.wake_scores = other, said = max(heard, key=lambda scores: scores[1].score)
    voice_status.near_misses = ear.wake.near_misses
    assert other.score < 0.5 < said.score
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(client.link)
        open_tab(page, "Health")
        for phrase, score in (other, said):
            expect(page.get_by_role("meter", name=phrase)).to_have_attribute("aria-valuetext", f"{score:.2f}")
        expect(page.locator("#near-misses li")).to_contain_text([f"Hey Lamplighter scored {said.score:.2f}"])
