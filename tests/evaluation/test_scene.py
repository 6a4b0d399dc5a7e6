"""The walks, the truth and the methods, in a yard whose geometry gives the answers."""

from dataclasses import replace

import av
import numpy as np
import pytest
import soundfile

import audible_world as aw
import worlds
from audible_world.evaluation import media, paths
from audible_world.evaluation.ground_truth.subjects import subjects_of
from audible_world.evaluation.ground_truth.visibility import Visibility
from audible_world.evaluation.judge_image import lobes
from audible_world.evaluation.methods.baselines import told_directions
from audible_world.evaluation.methods.panning import Pan, panned, with_copies
from audible_world.evaluation.metrics.ambisonics import mirrored
from audible_world.evaluation.passes.findings import Findings, SceneInputs
from audible_world.evaluation.passes.judge import share_for_first
from audible_world.evaluation.passes.perceived import score_perceived
from audible_world.evaluation.passes.scene import evaluate_world
from audible_world.evaluation.walks import ground_of, plan_walks
from audible_world.navigation.walkable import floor_of
from audible_world.world.media import Image, StoredFile
from audible_world.world.mesh import Mesh
from radio_yard import RADIO, yard

CREDIT = "radio.wav; Maker; CC-BY-4.0"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    credited = replace(yard(), sources=[replace(yard().sources[0], credit=CREDIT)])
    evaluate_world(credited, "yard", folder := tmp_path_factory.mktemp("evaluation"))
    return folder


@pytest.fixture(scope="module")
def scores(folder):
    return Findings.read(folder, "yard", "scene").scores


@pytest.fixture(scope="module")
def given(folder):
    return SceneInputs.read(folder, "yard", [paths.trials("yard")])


def heads(walk):
    return np.array([pose.position for pose in walk.poses])


def mix(folder, method, walk):
    return soundfile.read(folder / "audio" / method / "yard" / f"{walk}.wav", dtype="float32")[0]


def test_every_mix_and_player_carries_the_credit(folder):
    files = [*folder.glob("audio/*/yard/*.wav"), *folder.glob("players/*/yard/*.mp3")]
    assert {path.suffix for path in files} == {".wav", ".mp3"}
    for path in files:
        with av.open(str(path)) as file:
            assert file.metadata["copyright"] == CREDIT
    assert Findings.read(folder, "yard", "scene").credits == [CREDIT]


def test_each_walk_lasts_eight_seconds_at_a_walkers_pace_and_meets_nothing(given):
    assert list(given.walks) == ["turn", "pass", "behind", "return"]
    for walk in given.walks.values():
        assert walk.duration_s == 8
        assert (np.linalg.norm(np.diff(heads(walk), axis=0), axis=1) / np.diff(walk.times)).max() < 2.6
        assert np.linalg.norm(floor_of(yard()).obstacles(heads(walk)), axis=1).min() > 0.25


def test_each_walk_does_what_its_name_says(given):
    turn, passing, behind, back = given.walks.values()
    assert np.ptp(heads(turn), axis=0).max() == 0
    assert np.ptp(np.unwrap([pose.yaw for pose in turn.poses], period=360)) == pytest.approx(360)
    away_m = np.linalg.norm(heads(passing) - RADIO, axis=1)
    assert away_m[0] > 2.5 * away_m.min() and away_m[-1] > 1.3 * away_m.min()
    first, last = heads(behind)[[0, -1]]
    assert np.linalg.norm(first - RADIO) == pytest.approx(np.linalg.norm(last - RADIO), rel=0.11)
    at_wall = [np.interp(0.6, [RADIO[0], end[0]], [RADIO[2], end[2]], right=np.inf) for end in (first, last)]
    assert not -7 < at_wall[0] < -3 and -7 < at_wall[1] < -3
    assert back.pose_at(0) == back.pose_at(1) == back.pose_at(7) == back.pose_at(8) == yard().listener
    assert np.linalg.norm(heads(back) - heads(back)[0], axis=1).max() > 3


def test_a_scene_with_nothing_to_hide_behind_still_has_four_walks():
    world = yard(wall=False)
    walks = plan_walks(world, subjects_of(world), Visibility(world), ground_of(world))
    assert len(walks.by_name) == 4 and walks.hidden is None and walks.passed is not None


def test_the_truth_is_the_objects_place_wherever_its_source_is_put(given):
    truth = given.truth.walks["turn"]
    assert np.abs(truth.direction[0] - (-0.6, 0, -0.8)).max() < 0.01
    assert truth.distance_m[0] == pytest.approx(5, rel=0.01)
    (misplaced,) = subjects_of(yard(heard_at=(5, 1, 5)))
    assert misplaced.centre == pytest.approx(RADIO, abs=0.04)


def test_the_truth_of_a_traveller_moves_with_it():
    world = yard()
    moving = replace(world.sources[0], points=[RADIO, RADIO + np.array([0, 0, 20])], speed=2)
    (subject,) = subjects_of(replace(world, sources=[moving]))
    assert subject.points_at(3).mean(axis=0) == pytest.approx(RADIO + np.array([0, 0, 6]), abs=0.04)


def test_ours_is_what_render_makes(folder, given):
    kept, rendered = (
        mix(folder, "ours", "pass"),
        aw.render(yard(), given.walks["pass"], format="ambix", calibrated=True),
    )
    assert kept.shape == (384_000, 4)
    assert np.std(kept / kept.std() - rendered / rendered.std()) < 2e-3


def test_ours_follows_the_geometry_and_each_ablation_lacks_its_part(scores):
    assert scores["ours"]["direction_error_deg"] < 4 and scores["ours"]["energy_map_cc"] > 0.9
    assert scores["ours"]["occlusion_drop_db"] > 12
    assert abs(scores["no-occlusion"]["occlusion_drop_db"]) < 1.5
    assert scores["no-reverberation"]["direction_error_deg"] < 1
    assert scores["no-reverberation"]["distance_slope_db"] == pytest.approx(6.02, abs=0.2)


def test_each_ablation_loses_on_its_measure_against_the_wave_solver(scores):
    ours = scores["ours"]
    assert ours["wall_level_error_db"] < 4 and scores["no-occlusion"]["wall_level_error_db"] > 8
    assert ours["doorway_direction_error_deg"] < 10 and scores["no-diffraction"]["doorway_direction_error_deg"] > 40
    assert "decay_error_percent" not in ours, "the yard has no roof"


def test_the_agent_gets_round_the_wall_only_if_the_sound_leads_it(scores):
    assert scores["ours"]["agent_spl"] > 0.9 and scores["ours"]["agent_hidden_spl"] > 0.7
    assert scores["panorama"]["agent_spl"] > 0.8 and scores["panorama"]["agent_hidden_spl"] < 0.5
    assert scores["text"]["agent_spl"] < 0.5


def test_each_baseline_does_what_its_input_allows_and_no_more(folder, scores):
    def azimuths_deg(method):
        w, y, _, x = np.moveaxis(mix(folder, method, "turn").reshape(32, -1, 4), 2, 0)
        return np.degrees(np.arctan2((w * y).sum(axis=1), (w * x).sum(axis=1)))

    true_deg = (36.87 - 360 * np.minimum((np.arange(32) + 0.5) / 28, 1) + 180) % 360 - 180
    assert azimuths_deg("text") == pytest.approx(90, abs=0.1)
    assert azimuths_deg("panorama") == pytest.approx(true_deg, abs=1)
    assert azimuths_deg("video") == pytest.approx(true_deg, abs=3)  # the frame cut it when last seen
    assert scores["video"]["direction_error_deg"] > 2 * scores["ours"]["direction_error_deg"]
    assert scores["text"]["return_difference_db"] < 0.01 and scores["ours"]["return_difference_db"] < 0.3
    assert scores["panorama"]["distance_cc"] == scores["text"]["distance_cc"] == 0
    assert scores["video"]["distance_cc"] > 0.5
    # 10 dB for being hidden, and a little for the distance at which it was last seen.
    assert scores["video"]["occlusion_drop_db"] == pytest.approx(10, abs=2)


def test_what_a_baseline_cannot_place_is_diffuse():
    field = panned(with_copies(np.random.default_rng(0).normal(size=384_000).astype(np.float32)), Pan.fixed(1.0))
    assert np.abs(np.cov(field.T) - np.diag([1, 1 / 3, 1 / 3, 1 / 3])).max() < 0.03


@pytest.mark.slow
def test_a_perceived_world_is_scored_in_its_own_frame_and_by_the_masks_that_match(given, scores, tmp_path):
    def masked(world, columns):
        pixels = np.zeros((8, 16), np.uint8)
        pixels[3:5, columns] = 255
        return replace(world, layers=[replace(world.layers[0], mask=Image.from_pixels(pixels, "radio.png"))])

    shift, world = np.array([10, 0, -5]), masked(yard(), slice(5, 8))
    moved = replace(
        world,
        mesh=Mesh(tuple(replace(part, vertices=part.vertices + shift) for part in world.mesh.parts)),
        sources=[replace(world.sources[0], points=[RADIO + shift])],
        listener=aw.Pose(world.listener.position + shift),
    )
    found = score_perceived(world, masked(moved, slice(6, 9)), given, tmp_path, full=False)
    assert list(found) == ["ours-perceived", "video-perceived", "panorama-perceived"]
    for name, own in found.items():
        true = scores[name.removesuffix("-perceived")]
        assert {metric: own[metric] for metric in true} == pytest.approx(true, abs=0.3), "perfect perception is free"
        assert own["found_direction_error_deg"] == own["direction_error_deg"]
    assert found["ours-perceived"]["found_share"] == found["ours-perceived"]["named_share"] == 1
    assert not (tmp_path / "players").exists()
    missed = score_perceived(world, masked(moved, slice(11, 14)), given, tmp_path, full=False)
    for own in missed.values():
        assert (own["direction_error_deg"], own["distance_cc"], own["occlusion_drop_db"]) == (90, 0, 0)
        assert own["doorway_direction_error_deg"] == 90 and "found_direction_error_deg" not in own
    assert missed["ours-perceived"]["found_share"] == 0
    out_of_sight = score_perceived(world, masked(moved, slice(0, 0)), given, tmp_path, full=False)
    guessed = {"found_share": 0, "named_share": 0, "guessed_share": 1}
    assert out_of_sight["ours-perceived"] == found["ours-perceived"] | guessed, "with no mask, its label is matched"
    assert [each["ours-perceived"]["extra_share"] for each in (found, missed, out_of_sight)] == [0, 1, 0]


@pytest.mark.slow
def test_an_error_of_depth_costs_ours_and_not_the_baselines(given, scores, tmp_path):
    mask = Image.from_pixels(np.full((8, 16), 255, np.uint8), "radio.png")
    true, too_far = (
        replace(world, layers=[replace(world.layers[0], mask=mask)]) for world in (yard(), yard(heard_at=(-6, 1.6, -8)))
    )
    found = score_perceived(true, too_far, given, tmp_path, full=False)
    errors = {name.removesuffix("-perceived"): own["direction_error_deg"] for name, own in found.items()}
    assert errors.pop("ours") > scores["ours"]["direction_error_deg"] + 10
    assert errors == pytest.approx({name: scores[name]["direction_error_deg"] for name in errors}, abs=0.1)


def test_the_text_baseline_takes_every_direction_that_is_told():
    scene_plan = aw.plan("a park, a dog behind me, a fountain on the right, pigeons by the fountain, a cat")
    told = told_directions(aw.World(plan=StoredFile("plan.json", scene_plan.to_json().encode())))
    assert told["dog"] == pytest.approx((0, 0, 1), abs=1e-9) and "cat" not in told
    assert told["fountain"] == pytest.approx((1, 0, 0), abs=1e-9) and (told["pigeon"] == told["fountain"]).all()
    assert told_directions(aw.World()) == {}


def test_the_video_shows_the_walk_at_four_frames_a_second(folder):
    frames = media.read_video((folder / "videos/yard/behind.mp4").read_bytes())
    assert len(frames) == 32 and frames[0].shape == (288, 512, 3)
    assert np.abs(frames[0] - frames[5].astype(int)).mean() < 1 < np.abs(frames[0] - frames[-1].astype(int)).mean()


def test_the_judge_is_shown_both_orders_so_that_a_bias_cancels(folder):
    ours = mix(folder, "ours", "turn")
    frames = media.read_video((folder / "videos/yard/turn.mp4").read_bytes())
    assert 5 * lobes(ours)[0].argmax() == pytest.approx(36.87 - 360 / 7 * 0.625, abs=5)

    def looking(asked):
        """Prefers the row whose second shape lies to the right, as the radio then does."""
        orange = [(sheet[135:, 288:528, 0] > 250) & (sheet[135:, 288:528, 2] < 100) for sheet, _, _ in asked]
        return [" A." if each[:240, 120:].sum() > each[240:, 120:].sum() else " B is" for each in orange]

    assert share_for_first(looking, "", frames, ours, mirrored(ours)) == 1
    assert share_for_first(looking, "", frames, mirrored(ours), ours) == 0
    assert share_for_first(lambda asked: ["A", "A"], "", frames, ours, mirrored(ours)) == 0.5
    assert share_for_first(lambda asked: ["a sound", "Both"], "", frames, ours, mirrored(ours)) == 0.5


def test_a_silent_or_groundless_world_is_refused(tmp_path):
    with pytest.raises(aw.InputError, match="nothing sounds"):
        evaluate_world(replace(yard(), sources=()), "yard", tmp_path)
    with pytest.raises(aw.InputError, match="no ground"):
        evaluate_world(worlds.world(worlds.source((0, 0, -1))), "yard", tmp_path)
