"""The exported page in Chromium: its sound against `render`, and walking by keys, by touch and in a headset."""

import io
import json
import shutil
from dataclasses import replace

import numpy as np
import PIL.Image
import psutil
import pytest
import scipy.signal

import audible_world as aw
from audible_world.export.web.site import write_page
from audible_world.io.splat_reader.formats import encode_splats
from audible_world.world.lighting import Lighting
from audible_world.world.splats import Splats
from chromium import PHONE, launched, opened, overflows
from commands import run
from doorways import rooms, with_doors
from locations import ROOT
from measures import db, decay_s, octave
from pages import beside_render, level_and_balance_db, recorded
from worlds import RATE, box, ground, noise, partition, source, tone, world

pytestmark = pytest.mark.slow

SMALL = {"width": 480, "height": 360}
MARKUP = "</title></script><img src=x onerror='window.hacked=1'>"
NODE_MODULES = ROOT / ".venv" / "node_modules"
_VISIT = "audibleWorld.ready.then((visit) => { window.visit = visit; })"
# Keeps the level of what the engine plays, live.
_METER = """() => {
  const meter = new AnalyserNode(visit.engine.context, {fftSize: 16384}), samples = new Float32Array(16384);
  visit.engine.output.connect(meter);
  window.level = () => {
    meter.getFloatTimeDomainData(samples);
    return 10 * Math.log10(samples.reduce((sum, x) => sum + x * x, 1e-20) / samples.length);
  };
}"""


@pytest.fixture(scope="module")
def browser():
    with launched() as browser:
        yield browser


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    """Two rooms with a shut door between them at x = 5, and a source in the first. The listener faces the door."""
    shut = with_doors(rooms([0]), 0, silent=False)
    sources = [replace(shut.sources[0], label=MARKUP, credit=MARKUP + " by A. Recordist")]
    start = aw.Pose((7, 1.6, 2), yaw=90)
    folder = tmp_path_factory.mktemp("house")
    replace(shut, sources=sources, prompt=MARKUP, listener=start, footsteps=True, gain_db=-30).save(folder / "world")
    assert run("export", folder / "world", "-o", folder / "house.html")[0] == 0
    return folder


def exported(scene, folder):
    write_page(scene, folder / "page.html")
    return folder / "page.html"


def assert_like_render(page, scene, position, yaw, duration_s=0.5, within_db=2):
    heard, rendered = map(level_and_balance_db, beside_render(page, scene, position, yaw, duration_s))
    assert heard == pytest.approx(rendered, abs=within_db)


def pixels(page):
    return np.asarray(PIL.Image.open(io.BytesIO(page.screenshot())).convert("RGB")).astype(int)


def node_package(name):
    if not (NODE_MODULES / name).exists():
        pytest.skip(f"needs the Node package {name}")
    return NODE_MODULES / name


def test_both_rooms_sound_as_rendered_right_up_to_the_wall(browser, house):
    scene = aw.load(house / "world")
    with opened(browser, house / "house.html", SMALL) as page:
        for position, yaw in [((2.3, 1.6, 1.4), 0), ((4.9, 1.6, 3.3), 180), ((5.2, 1.6, 3.3), 0), ((8.1, 1.2, 1), 45)]:
            assert_like_render(page, scene, position, yaw, within_db=2.5)
        with pytest.raises(Exception, match="Nothing is baked at"):
            recorded(page, (500, 1.6, 0))
        assert page.title() == page.locator("h1").text_content() == MARKUP
        assert MARKUP + " by A. Recordist" in page.locator("#credits").text_content()


def test_keys_walk_up_to_a_door_which_opens_and_lets_the_sound_through(browser, house):
    with opened(browser, house / "house.html", SMALL) as page:
        page.evaluate(_VISIT)
        page.keyboard.down("w")
        page.wait_for_function("() => visit.engine && visit.walker.feet[0] < 5.4")
        page.evaluate(_METER)
        page.evaluate("new Promise((resolve) => setTimeout(resolve, 700))")
        assert page.evaluate("visit.walker.feet[0]") == pytest.approx(5.35, abs=0.02)
        page.keyboard.up("w")
        page.wait_for_function("() => level() > -100")
        shut_db = page.evaluate("level()")
        assert page.locator("#door").inner_text() == "Open the door (E)"
        page.keyboard.press("e")
        page.wait_for_function("() => visit.time_s > visit.engine.door('d0').open[1][0] + 1")
        assert page.evaluate("level()") > shut_db + 8
        page.evaluate("visit.walker.feet = [6.5, 0, 2.1]")
        page.keyboard.down("w")
        page.wait_for_function("() => visit.walker.feet[0] < 4.5")


def test_thumbs_walk_and_look_on_a_phone(browser, house):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as context:
        page = context.new_page()
        page.goto((house / "house.html").as_uri())
        page.evaluate(_VISIT)
        assert page.get_by_text("Drag on the left").is_visible() and not overflows(page)
        page.tap("#start")
        session = context.new_cdp_session(page)
        for kind, left_y, right_x in [("touchStart", 600, 300), ("touchMove", 660, 250)]:
            points = [{"x": 80, "y": left_y, "id": 0}, {"x": right_x, "y": 500, "id": 1}]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.wait_for_function("() => visit.walker.feet[0] > 7.5 && visit.time_s > 0")
        assert page.evaluate("visit.walker.yaw") == pytest.approx(105, abs=1)


def test_a_headset_moves_the_ears_and_its_stick_walks(browser, house):
    emulator = (node_package("iwer") / "build" / "iwer.min.js").read_text()
    emulator += "\n;window.device = new IWER.XRDevice(IWER.metaQuest3); device.installRuntime({forceInstall: true});"
    with opened(browser, house / "house.html", SMALL, emulator + "device.stereoEnabled = true;") as page:
        page.evaluate(_VISIT)
        page.get_by_text("Trigger").wait_for()
        page.click("#vr")
        page.evaluate("device.position.set(0, 1.2, 0); device.quaternion.set(0, 1, 0, 0)")
        page.wait_for_function("() => visit.engine?.stance.head[8] < -0.99")  # the head has turned about, to face +X
        assert page.evaluate("visit.engine.stance.head[13]") == pytest.approx(1.2, abs=0.01)
        page.evaluate("device.controllers.left.updateAxes('thumbstick', 0, -1)")
        page.wait_for_function("() => visit.engine.stance.head[12] > 7.5")
        assert pixels(page).std() > 5
        page.evaluate("device.activeSession.end()")
        page.wait_for_selector("#start", state="visible")
        assert page.locator("#problem").is_hidden()


def test_a_recording_can_hold_a_door_open_and_names_each_slip(browser, house):
    power = "(how) => audibleWorld.record(how).then((b) => b.getChannelData(0).reduce((s, x) => s + x * x, 0), String)"
    with opened(browser, house / "house.html", SMALL) as page:
        shut, opened_wide = (page.evaluate(power, {"duration_s": 0.3, "doors": {"d0": share}}) for share in (0, 1))
        assert db(opened_wide / shut) > 15  # the leaf loses 26 dB at 1 kHz
        slips = {"duration": 1}, {"position": {"x": 7}}, {"doors": {"d9": 1}}, {"position": [70, 0, 0]}
        for options, cause in zip(slips, ('"duration"', "[x, y, z]", '"d9"', "ear height"), strict=True):
            assert cause in page.evaluate(power, options)


def test_a_file_that_was_cut_short_says_so(browser, house, tmp_path):
    whole = (house / "house.html").read_bytes()
    (tmp_path / "half.html").write_bytes(whole[: len(whole) // 2])
    with opened(browser, tmp_path / "half.html", SMALL) as page:
        assert "incomplete" in page.locator("#problem").inner_text()


def test_a_browser_without_webgl_is_told_so(browser, house):
    with opened(browser, house / "house.html", SMALL, "HTMLCanvasElement.prototype.getContext = () => null") as page:
        assert "no WebGL 2" in page.wait_for_selector("#problem").inner_text()


def test_steps_are_heard_only_while_walking_and_are_the_same_each_time(browser, tmp_path):
    yard = replace(world([], [ground(20, "stone")], (0, 1.6, 0)), footsteps=True, gain_db=0)
    with opened(browser, exported(yard, tmp_path), SMALL) as page:
        assert not recorded(page, (0, 1.6, 0)).any()
        heard = recorded(page, (0, 1.6, 0), duration_s=4, velocity=(1.4, 0, 0))
        assert recorded(page, (0, 1.6, 0), duration_s=4, velocity=(1.4, 0, 0)) == pytest.approx(heard, abs=1e-6)
    rendered = aw.render(yard, aw.Walk([0, 4], [aw.Pose((0, 1.6, 0)), aw.Pose((5.6, 1.6, 0))]))
    assert level_and_balance_db(heard)[0] == pytest.approx(level_and_balance_db(rendered)[0], abs=1.5)


def test_a_walk_through_a_doorway_has_no_click(browser, tmp_path):
    with opened(browser, exported(replace(rooms([1], tone(400)), gain_db=-30), tmp_path), SMALL) as page:
        heard = recorded(page, (9, 1.6, 2.1), duration_s=4, velocity=(-1.8, 0, 0))[:, 0]
    treble = scipy.signal.sosfilt(scipy.signal.butter(8, 2500, "highpass", fs=RATE, output="sos"), heard)[4800:]
    assert db(np.square(treble).max() / np.square(heard).mean()) < -45


def test_a_hall_decays_as_rendered_and_its_stairs_are_climbed(browser, tmp_path):
    stairs = [box((8 + 0.3 * step, 0, 4), (12, 0.18 * (step + 1), 6)) for step in range(6)]
    clap = source((2, 1.5, 2), audio=noise(0.02), at_s=[0.05])
    hall = replace(world(clap, [box((0, 0, 0), (12, 6, 9)), *stairs], (6, 1.6, 5), wall=0.13), gain_db=-30)
    with opened(browser, exported(hall, tmp_path), SMALL) as page:
        heard, rendered = (octave(each[:, 0], 2000) for each in beside_render(page, hall, (6.3, 1.6, 3.2), 0, 2.5))
        assert decay_s(heard) == pytest.approx(decay_s(rendered), rel=0.15)
        page.evaluate(_VISIT)
        feet = page.evaluate("visit.walker.move(8, 0, 5, 0), visit.walker.feet")
        assert feet == pytest.approx([11.75, 1.08, 5], abs=0.02)


def test_a_hum_in_a_hall_has_the_level_of_the_energy_that_reaches_the_ears(browser, tmp_path):
    hum = source((2, 1.5, 2), audio=tone(100) + tone(150), level_db=80)
    hall = replace(world(hum, [box((0, 0, 0), (8, 4, 6))], (6, 1.6, 4), wall=0.06), gain_db=-30)
    places = [(6, 1.6, 4), (7, 1.6, 1), (4, 1.6, 5), (5, 1.6, 2)]
    with opened(browser, exported(hall, tmp_path), SMALL) as page:
        heard = [level_and_balance_db(recorded(page, place, duration_s=0.2))[0] for place in places]
    # `render` draws its own noise for the tail, so its level for a tone is one of many. A band of noise averages them.
    rumble = replace(hall, sources=[replace(hum, audio=noise(band_hz=(70, 200)))])
    rendered = [level_and_balance_db(aw.render(rumble, aw.Pose(place), duration_s=2))[0] for place in places]
    assert np.mean(heard) == pytest.approx(np.mean(rendered), abs=1.5)


def test_recordings_let_go_of_their_copies_of_the_sounds(browser, tmp_path):
    bee = world(source((0, 0, 1), audio=np.tile(tone(), 100)))  # 19 MB when decoded
    session = browser.new_browser_cdp_session()

    def held_mb(recordings):
        for _ in range(recordings):
            recorded(page, (0, 0, 0), duration_s=0.1)
        processes = [
            each for each in session.send("SystemInfo.getProcessInfo")["processInfo"] if each["type"] == "renderer"
        ]
        return sum(psutil.Process(each["id"]).memory_info().rss for each in processes) / 1e6

    with opened(browser, exported(bee, tmp_path), SMALL) as page:
        before_mb = held_mb(4)
        assert held_mb(20) - before_mb < 20 * 19 / 2


def test_events_and_a_passing_source_keep_their_times_and_pitch(browser, tmp_path):
    car = source((-30, 1, -5), (30, 1, -5), (0, 1, -50), id="car", audio=tone(500), speed=20)
    takes = [noise(0.1, seed, (3000, 5000)) for seed in range(3)]
    drip = source((2, 1, 0), id="drip", audio=takes, every_s=[0.3, 0.7], level_db=80)
    alarm = source((0, 1.6, 12), id="alarm", audio=tone(12_000), trigger={"within_m": 2})
    field = replace(world([car, drip, alarm], listener=(0, 1.6, 0)), gain_db=-20)
    with opened(browser, exported(field, tmp_path), SMALL) as page:
        pair = beside_render(page, field, (0, 1.6, 0), duration_s=3)
        approach = octave(recorded(page, (0, 1.6, 8), duration_s=2, velocity=(0, 0, 2))[:, 0], 14_000)
    for start in (0, 2 * RATE):  # as it comes, and as it goes
        heard, rendered = (octave(each, 500)[start : start + RATE // 2] for each in pair)
        assert level_and_balance_db(heard) == pytest.approx(level_and_balance_db(rendered), abs=1.5)
        pitches_hz = [2 * np.abs(np.fft.rfft(each[:, 0])).argmax() for each in (heard, rendered)]
        assert pitches_hz[0] == pytest.approx(pitches_hz[1], abs=2) and abs(pitches_hz[0] - 500) > 20
    drips = [np.square(octave(each[:, 1], 4000)).reshape(-1, 480).sum(axis=1) for each in pair]
    assert np.corrcoef(*drips)[0, 1] > 0.95
    assert db(np.square(approach[-RATE // 2 :]).mean() / np.square(approach[: RATE // 2]).mean()) > 20


def test_a_layout_of_doors_that_was_not_baked_is_stood_in_for(browser, tmp_path):
    row = replace(with_doors(rooms([0] * 4), 1, 1, 0, 0), gain_db=-30)
    with opened(browser, exported(row, tmp_path), SMALL) as page:
        assert_like_render(page, row, (12.5, 1.6, 3), 0, within_db=3)


def test_a_sealed_room_and_a_stereo_ambience_are_baked_too(browser, tmp_path):
    parts = [box((0, 0, 0), (10, 3, 4)), *partition(5, 3, 4)]
    air = source(id="air", kind="ambient", audio=np.c_[noise(seed=1), 0.2 * noise(seed=2)], indoor=True, level_db=60)
    sealed = replace(world([source((4, 1.5, 2)), air], parts, (2, 1.6, 2), wall=0.3), gain_db=-30)
    with opened(browser, exported(sealed, tmp_path), SMALL) as page:
        assert_like_render(page, sealed, (5.1, 1.6, 2), 0)


def test_splats_are_drawn_in_place_of_the_mesh_and_weather_is_named(browser, tmp_path):
    colours = [(255, 0, 0, 255), (0, 255, 0, 255)]
    splats = Splats([(0, 1.6, -2), (0, 1.6, -4)], [(0.1, 0.6, 0.1), (1, 1, 1)], [(0, 0, 0.707, 0.707)] * 2, colours)
    room = world([], [box((-5, 0, -1), (5, 3, 5))], (0, 1.6, 0))
    with pytest.warns(aw.InputWarning, match="does not draw falling snow"):
        path = exported(replace(room, splats=encode_splats(splats), lighting=Lighting(snow=1)), tmp_path)
    with opened(browser, path, SMALL) as page:
        page.evaluate(_VISIT)
        page.evaluate("document.getElementById('card').hidden = true")
        seen = pixels(page)
    assert [seen[180, 240].argmax(), seen[180, 290].argmax(), seen[130, 240].argmax()] == [0, 0, 1]


def test_a_folder_serves_the_page_and_the_three_js_example(browser, house):
    site = house / "site"
    assert run("export", house / "world", "-o", f"{site}/", "--title", "For a client")[0] == 0
    assert "holds a world" in run("export", house / "world", "-o", f"{house / 'world'}/")[2]
    with opened(browser, site / "index.html", SMALL, is_hosted=True) as page:
        assert page.title() == "For a client"
        assert recorded(page, (2, 1.6, 2)).std() > 1e-3
    with opened(browser, site / "index.html", SMALL) as page:
        assert "http.server" in page.locator("#problem").inner_text()
    (house / "node_modules").mkdir()
    (house / "node_modules" / "three").symlink_to(node_package("three"))
    with opened(browser, house / shutil.copy(ROOT / "examples" / "three_scene.html", house), SMALL, "", True) as page:
        page.click("canvas")
        page.wait_for_function("() => window.engine?.time_s > 0.2")
        assert page.evaluate("engine.stance.head.slice(12, 15)") == pytest.approx([7, 1.6, 2])


def test_a_folder_keeps_the_users_files_and_loses_its_old_sounds(tmp_path):
    world([source((1, 0, 0)), source((2, 0, 0), id="t", audio=tone())]).save(tmp_path / "two")
    world([]).save(tmp_path / "none")
    site = tmp_path / "site"
    assert run("export", tmp_path / "two", "-o", f"{site}/")[0] == 0
    (site / "sounds" / "1.mp3").write_text("mine")
    assert run("export", tmp_path / "none", "-o", f"{site}/")[0] == 0
    assert [path.name for path in (site / "sounds").iterdir()] == ["1.mp3"]
    (site / "index.html").write_text("mine")
    status, _, errors = run("export", tmp_path / "two", "-o", f"{site}/")
    assert status == 2 and "--force" in errors and (site / "index.html").read_text() == "mine"
    assert json.loads((site / "acoustics.json").read_text())["voices"] == []
