import dataclasses
import shutil
from urllib.parse import unquote

import numpy as np
import pytest
from playwright.sync_api import expect

import chromium
import made_up_evaluation as made_up
from audible_world.evaluation.outputs import write_outputs
from audible_world.evaluation.records import Evaluation
from made_up_evaluation import EXTERNAL, HOSTILE

pytestmark = pytest.mark.slow

MADE = made_up.evaluation(8)


@pytest.fixture(scope="module")
def browser():
    with chromium.launched() as browser:
        yield browser


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It is moved once written, as it would be to a colleague."""
    written = tmp_path_factory.mktemp("report") / "first"
    made_up.write_media(MADE, written, seconds=30)
    write_outputs(MADE, written, force=True)
    return written.rename(written.with_name("moved #2, café"))


@pytest.fixture
def page(browser, folder):
    with chromium.opened(browser, folder / "report.html") as page:
        yield page


def scores(method, metric):
    return np.array([scene.scores[method][metric] for scene in MADE.scenes])


def row(table, name):
    return table.locator("tbody tr").filter(has=table.page.get_by_text(name, exact=True))


def hears(page, ending):
    """Wait until one file alone is audible and under way, and return how far it has got."""
    test = """(ending) => audible().length == 1 && decodeURIComponent(audible()[0].src).endsWith(ending)
        && audible()[0].currentTime"""
    return page.wait_for_function(test, arg=ending).json_value()


def test_users_text_is_shown_as_it_was_typed(page):
    expect(page.locator(".prompt").first).to_have_text(HOSTILE)
    for text in ("made <up>", "The <weights> are absent.", "lost scene", "ValueError: <b>no ground</b>"):
        expect(page.locator("#run")).to_contain_text(text)
    expect(page.locator("header")).to_contain_text("The scores leave out 1 failure")


def test_the_tables_hold_the_means_and_their_paired_differences(page):
    ours, video = scores("ours", "energy_map_cc"), scores("video", "energy_map_cc")
    table = page.locator("#scores table", has_text="Energy-map")
    expect(row(table, "video").locator("td").first).to_contain_text(f"{video.mean():.2f}")
    expect(row(table, "ours").locator("b")).to_have_text(f"{ours.mean():.2f}")
    expect(row(table, "text").locator("b")).to_have_text(f"{scores('text', 'return_difference_db').mean():.1f}")
    expect(row(table, "ours-perceived").locator("td").first).to_contain_text("n = 4")
    difference = row(page.locator("#differences table", has_text="Energy-map"), "video").locator("td").first
    expect(difference).to_contain_text(f"✓ {(ours - video).mean():+.2f}")


def test_a_plot_puts_each_scene_and_the_mean_where_its_axis_says(page):
    page.locator("#scores summary").first.click()
    plot = page.locator("#scores figure", has_text="Direction error")

    def across(locator):
        return locator.evaluate_all("all => all.map((e) => e.getBBox().x + e.getBBox().width / 2)")

    ticks = plot.locator("text")
    axis = np.polynomial.Polynomial.fit(across(ticks), [float(tick) for tick in ticks.all_text_contents()], 1)
    video, truth = plot.locator("g", has_text="video:"), scores("video", "direction_error_deg")
    assert axis(np.array(across(video.locator(".dots circle")))) == pytest.approx(truth, abs=0.3)
    assert axis(across(video.locator(".mean"))[0]) == pytest.approx(truth.mean(), abs=0.3)
    assert axis(across(plot.locator(".reference"))[0]) == pytest.approx(90, abs=0.3)


def test_it_shows_where_a_baseline_wins(page):
    expect(page.locator("#overview li", has_text="Hears only the prompt")).to_contain_text(
        "Ours wins 2 of 3 Ours loses: Difference on return"
    )
    [loss] = page.locator("#losses table").nth(1).locator("tbody tr").all()
    expect(loss).to_contain_text("text wins Difference on return")
    expect(page.locator("#losses .notice")).to_contain_text(["The judge prefers text for spatial plausibility"])


def test_what_was_not_measured_says_so(page):
    expect(page.locator("#scores")).to_contain_text("CLAP similarity: not measured. The <weights> are absent.")
    expect(row(page.locator("#scores table").first, EXTERNAL).locator("td")).to_have_text(["not measured"])
    expect(page.locator("#listeners")).to_contain_text("no human results")


def test_there_is_no_ranking_on_a_question_whose_control_failed(page):
    expect(page.locator("#judge .tag")).to_have_text(["informative", "informative", "uninformative"])
    assert "Response to motion" not in page.locator("#judge table").nth(1).inner_text()
    expect(page.locator("#judge table")).to_have_count(2)


def test_every_table_of_scores_says_what_its_methods_were_given_and_its_limits(page):
    tables = page.locator("#scores .scroll, #differences .scroll").all()
    assert len(tables) == 6
    for table in tables:
        expect(table).to_contain_text("Given the true scene: upper bounds")
        expect(table.locator("xpath=following-sibling::*[1]")).to_contain_text("Limits. The truth is")


def test_the_findings_lead_with_pixels_and_say_when_ours_loses_there(browser, tmp_path):
    write_outputs(made_up.evaluation(12), tmp_path)
    with chromium.opened(browser, tmp_path / "report.html") as page:
        pixels, true = page.locator("#findings .verdict").all()
        expect(pixels).to_contain_text("better than video-perceived, and worse than panorama-perceived.")
        expect(true).to_contain_text("better than text, video and panorama.")
        expect(row(page.locator("#findings table").last, "no-reverberation")).to_contain_text("100 ✓ −90")
        expect(page.locator("#findings ul")).to_contain_text("CLAP was not measured")


def test_every_link_leads_somewhere(page, folder):
    links = page.locator("a, img").evaluate_all(
        "all => all.map((e) => e.getAttribute('href') ?? e.getAttribute('src'))"
    )
    assert {"results.json", "listening/index.html", "scenes/scene%207/picture.jpg"} < set(links)
    for link in set(links):
        assert page.locator(link).count() == 1 if link.startswith("#") else (folder / unquote(link)).is_file(), link


def test_a_scene_plays_and_goes_on_from_the_same_moment_with_another_method(page):
    scene = page.locator(".scene").first
    scene.locator("summary").click()
    page.wait_for_function("document.querySelector('.picture').naturalWidth > 0")
    expect(scene.locator("[data-walk]")).to_have_count(3)
    scene.get_by_label("Loop").uncheck()
    scene.get_by_role("button", name="Play").click()
    hears(page, "players/ours/scene 0/turn.mp3")
    scene.get_by_label("Time").fill("0.25")
    scene.get_by_role("button", name=EXTERNAL).click()
    assert hears(page, f"players/{EXTERNAL}/scene 0/turn.mp3") >= 7.4
    page.wait_for_function("Math.abs(document.querySelector('video').currentTime - audible()[0].currentTime) < 0.25")
    page.keyboard.press("2")
    hears(page, "players/text/scene 0/turn.mp3")

    scene.get_by_role("button", name="mirrored").click()
    scene.get_by_role("button", name="Leave and return").click()
    hears(page, "players/ours/scene 0/return.mp3")
    expect(scene.get_by_role("button", name="mirrored")).to_be_disabled()

    page.locator(".scene summary").nth(1).click()
    page.wait_for_function("audible().length == 0")


def test_the_filter_keeps_the_scenes_that_have_every_word(page):
    page.get_by_label("Filter the scenes").fill("Bells 3")
    expect(page.locator(".scene:visible .prompt")).to_have_text(["a yard, 3 bells"])
    page.get_by_label("Filter the scenes").fill("whale")
    expect(page.get_by_text("No scene has those words.")).to_be_visible()


def test_it_fits_a_phone(browser, folder):
    with chromium.opened(browser, folder / "report.html", chromium.PHONE) as page:
        page.locator(".scene summary").first.click()
        expect(page.locator("video").first).to_be_visible()
        assert not chromium.overflows(page)


def test_one_scene_with_no_judge_names_no_winner_and_tells_of_a_lost_file(browser, tmp_path):
    scene = dataclasses.replace(MADE.scenes[1], judged={})
    made = Evaluation(scenes=(scene,), settings={}, not_measured={"judge": "It needs the models extra."})
    made_up.write_media(made, tmp_path, seconds=30)
    write_outputs(made, tmp_path, force=True)
    shutil.rmtree(tmp_path / "players" / "video")
    with chromium.opened(browser, tmp_path / "report.html") as page:
        expect(page.locator("header")).to_contain_text("no winner is named")
        expect(page.locator("table .won, table .lost, .squares .won, .squares .lost")).to_have_count(0)
        expect(page.locator("#judge")).to_contain_text("Judge: not measured. It needs the models extra.")
        expect(page.get_by_role("alert")).to_have_text("players/video/scene%201/turn.mp3 could not be played.")
        page.get_by_role("button", name="Play").click()
        hears(page, "players/ours/scene 1/turn.mp3")


def test_a_run_in_which_every_scene_failed_lists_the_failures(browser, tmp_path):
    write_outputs(dataclasses.replace(MADE, scenes=()), tmp_path)
    with chromium.opened(browser, tmp_path / "report.html") as page:
        expect(page.locator("header")).to_contain_text("No scene was scored.")
        expect(page.locator("#run")).to_contain_text("no ground")
