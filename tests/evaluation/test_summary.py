import csv
import json
import math

import numpy as np
import pytest
from scipy import stats

import made_up_evaluation as made_up
from audible_world.evaluation.bootstrap import estimate, side
from audible_world.evaluation.outputs import write_outputs
from audible_world.evaluation.records import Evaluation
from audible_world.evaluation.summary import summarise
from made_up_evaluation import EXTERNAL, HOSTILE, record


def summary(scenes):
    return summarise(Evaluation(scenes=tuple(scenes), settings={}))


def paired(metric, ours, theirs):
    """Return the summary of two methods' scores, scene by scene."""
    return summary(
        record(index, {"ours": {metric: one}, "text": {metric: other}})
        for index, (one, other) in enumerate(zip(ours, theirs, strict=True))
    )


def read_sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_interval_of_80_skewed_values_is_scipys_bootstrap():
    values = np.random.default_rng(2).lognormal(1, 0.8, 80)
    truth = stats.bootstrap([values], np.mean, n_resamples=50_000, method="percentile", rng=3).confidence_interval
    found = estimate(values)
    assert (found["mean"], found["n"]) == (pytest.approx(values.mean()), 80)
    assert (found["low"], found["high"]) == pytest.approx(truth, abs=0.03 * (truth.high - truth.low))
    assert found["high"] - found["mean"] > 1.05 * (found["mean"] - found["low"])
    assert estimate(values[::-1]) == found


def test_the_interval_of_ten_values_is_as_wide_as_students():
    values = stats.norm.ppf((np.arange(10) + 0.5) / 10, loc=7)
    truth = stats.ttest_1samp(values, 0).confidence_interval()
    found = estimate(values)
    assert found["high"] - found["low"] == pytest.approx(truth.high - truth.low, rel=0.04)


def test_intervals_of_ten_scenes_hold_the_true_mean_19_times_in_20():
    samples = np.random.default_rng(4).normal(size=(1000, 10))
    missed = np.mean([side(estimate(sample), 0) != 0 for sample in samples])
    assert missed == pytest.approx(0.05, abs=0.02)  # a plain percentile interval misses 0.10


def test_pairing_finds_a_lead_that_the_scenes_own_spread_hides():
    random = np.random.default_rng(5)
    ours = random.uniform(5, 60, 40)
    theirs = ours + random.normal(1, 0.5, 40)
    found = paired("direction_error_deg", ours, theirs)
    means, difference = found["methods"], found["differences"]["text"]["direction_error_deg"]
    assert means["text"]["direction_error_deg"]["low"] < means["ours"]["direction_error_deg"]["high"]
    assert (difference["low"], difference["high"]) == pytest.approx(
        stats.ttest_rel(ours, theirs).confidence_interval(), abs=0.02
    )
    assert difference["winner"] == "ours"


@pytest.mark.parametrize(
    ("metric", "leads", "winner"),
    [
        ("energy_map_cc", [0.2] * 6, "ours"),
        ("energy_map_cc", [-0.2] * 6, "text"),
        ("direction_error_deg", [3] * 6, "text"),
        ("direction_error_deg", [-3] * 6, "ours"),
        pytest.param("energy_map_cc", [0.2] * 5, None, id="too few scenes"),
        pytest.param("energy_map_cc", [0.3, -0.2] * 4, None, id="the interval holds zero"),
        pytest.param("energy_map_cc", [0.0001] * 20, None, id="too small to print"),
        pytest.param("occlusion_drop_db", [9] * 20, None, id="more is not better"),
    ],
)
def test_who_wins(metric, leads, winner):
    assert paired(metric, leads, [0] * len(leads))["differences"]["text"][metric]["winner"] == winner


def test_a_method_on_fewer_scenes_is_compared_on_those_alone():
    scenes = [record(index, {"ours": {"direction_error_deg": index}}) for index in range(20)]
    for scene in scenes[:8]:
        scene.scores["ours-perceived"] = {"direction_error_deg": scene.scores["ours"]["direction_error_deg"] + 2}
    found = summary(scenes)
    assert found["methods"]["ours-perceived"]["direction_error_deg"]["mean"] == 5.5  # under ours' 9.5, yet it is worse
    assert found["differences"]["ours-perceived"]["direction_error_deg"] == {
        "mean": -2,
        "low": -2,
        "high": -2,
        "n": 8,
        "winner": "ours",
    }
    assert (found["scenes"], found["paired_only"]) == ({"ours": 20, "ours-perceived": 8}, ["ours-perceived"])


def test_a_baseline_from_pixels_meets_ours_from_the_same_pixels():
    errors = {"ours": 5, "ours-perceived": 30, "video-perceived": 40, "panorama-perceived": 20}
    found = summary(
        record(index, {name: {"direction_error_deg": error + index} for name, error in errors.items()})
        for index in range(6)
    )
    differences = {name: each["direction_error_deg"] for name, each in found["differences"].items()}
    assert {
        name: (each["mean"], each["winner"], found["compared_with"][name]) for name, each in differences.items()
    } == {
        "ours-perceived": (-25, "ours", "ours"),
        "video-perceived": (-10, "ours-perceived", "ours-perceived"),
        "panorama-perceived": (10, "panorama-perceived", "ours-perceived"),
    }


def test_a_score_that_is_not_finite_is_left_out():
    found = paired("energy_map_cc", [0.2, math.nan, 0.4, 0.9], [0.1, 0.1, 0.1, math.inf])
    assert found["methods"]["ours"]["energy_map_cc"]["mean"] == 0.5
    assert found["differences"]["text"]["energy_map_cc"]["mean"] == 0.2


def test_the_judge_names_winners_only_on_questions_whose_control_it_passed():
    judge = summarise(made_up.evaluation(12))["judge"]
    assert judge["informative"] == {"consistency": True, "plausibility": True, "motion": False}
    verdicts = {question: (share["mean"], share["winner"]) for question, share in judge["rivals"]["text"].items()}
    assert verdicts == {"consistency": (1, "ours"), "plausibility": (0, "text"), "motion": (0, None)}


@pytest.mark.parametrize("share", [0.5, 0.0], ids=["always the first shown", "always the spoilt one"])
def test_a_judge_that_cannot_tell_is_uninformative(share):
    judged = {"mirrored": {"consistency": share, "plausibility": share}, "frozen": {"motion": share}}
    assert not any(summary(record(index, judged=judged) for index in range(20))["judge"]["informative"].values())


def test_a_judge_that_tosses_a_coin_seldom_passes():
    shares = np.random.default_rng(6).binomial(2, 0.5, size=(500, 10)) / 2
    judges = [summary(record(i, judged={"frozen": {"motion": s}}) for i, s in enumerate(row)) for row in shares]
    assert np.mean([found["judge"]["informative"]["motion"] for found in judges]) < 0.05


def test_results_can_be_worked_out_again_from_the_sheets(tmp_path):
    returned = write_outputs(made_up.evaluation(9), tmp_path)
    results = json.loads((tmp_path / "results.json").read_text())
    assert results == returned
    rows = [row for index in range(9) for row in read_sheet(tmp_path / "scenes" / f"scene {index}" / "scores.csv")]
    assert rows == read_sheet(tmp_path / "scores.csv")
    assert list(results["methods"])[:5] == ["ours", "text", "video", "panorama", EXTERNAL]
    assert list(results["methods"][EXTERNAL]) == ["energy_map_cc", "return_difference_db"]
    for method, means in results["methods"].items():
        for metric, found in means.items():
            values = [float(row[metric]) for row in rows if row["method"] == method]
            assert list(found) == ["mean", "low", "high", "n"]
            assert (found["mean"], found["n"]) == (pytest.approx(np.mean(values), abs=1e-4), len(values))
    assert {row["clap_similarity"] for row in rows} == {""}
    assert list(results["not_measured"]) == ["clap_similarity"]


@pytest.mark.parametrize("text", [HOSTILE, "+1", "-2+3", "@SUM(A1)", " =1", '=HYPERLINK("a","b")\nmore'])
def test_no_cell_of_a_sheet_is_a_formula(tmp_path, text):
    scene = record("-scene", {"=method": {"energy_map_cc": -0.25}}, prompt=text)
    write_outputs(Evaluation(scenes=(scene,), settings={}), tmp_path)
    [row] = read_sheet(tmp_path / "scores.csv")
    assert (row["scene"], row["prompt"], row["method"]) == ("'-scene", f"'{text}", "'=method")
    assert row["energy_map_cc"] == "-0.25"


@pytest.mark.parametrize("separator", [";", "\t"])
def test_nor_is_one_where_a_spreadsheet_splits_at_another_separator(tmp_path, separator):
    scene = record("yard", {"ours": {"energy_map_cc": 0.5}}, prompt=f"a dog{separator}=1+1{separator} a cat")
    write_outputs(Evaluation(scenes=(scene,), settings={}), tmp_path)
    lines = (tmp_path / "scores.csv").read_text("utf-8-sig").splitlines()
    assert lines[1].split(separator)[1:2] == ["'=1+1"]


def test_the_same_evaluation_gives_the_same_bytes(tmp_path):
    made, written = made_up.evaluation(3), []
    for folder in (tmp_path / "here", tmp_path / "there"):
        made_up.write_media(made, folder)
        write_outputs(made, folder, force=True)
        written.append({path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()})
    assert written[0] == written[1]
