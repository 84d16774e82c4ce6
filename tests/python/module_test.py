import contextlib
import os
import pathlib
import pickle
import signal
import tempfile
import tracemalloc
import unittest
from typing import Any, Callable

import networkx
import numpy as np

import longmaze
from longmaze import Puzzle

FIELD = "S....\n.....\n....G\n"


def random_walls(*shape: int) -> Any:
    return np.random.default_rng(1).random(shape) < 0.3


class Scoring(unittest.TestCase):
    def test_scores_are_those_of_networkx(self) -> None:
        walls = random_walls(40, 5, 7)
        fixed, best = longmaze.score_many(walls, start=(0, 0)), longmaze.score_many(walls)
        for index, layout in enumerate(walls):
            graph = networkx.grid_2d_graph(5, 7)
            graph.remove_nodes_from(map(tuple, np.argwhere(layout)))
            farthest = {cell: max(ways.values()) for cell, ways in networkx.shortest_path_length(graph)}
            np.testing.assert_equal(fixed[index], farthest.get((0, 0), np.nan))
            self.assertEqual(best[index], max(farthest.values()))

    def test_any_layout_in_memory_and_any_threads_give_the_same_scores(self) -> None:
        walls = random_walls(900, 9, 12)
        expected = longmaze.score_many(walls, threads=1)
        for same in (np.asfortranarray(walls), walls.astype(np.int64), walls.astype(np.uint8), walls.tolist()):
            np.testing.assert_equal(longmaze.score_many(same, threads=2), expected)
        np.testing.assert_equal(longmaze.score_many(walls[::-2]), expected[::-2])
        self.assertEqual(longmaze.score_many(walls[:0]).shape, (0,))

    def test_an_array_in_reading_order_is_not_copied(self) -> None:
        walls = random_walls(4000, 16, 16)
        tracemalloc.start()
        longmaze.score_many(walls, start=(0, 0))
        self.assertLess(tracemalloc.get_traced_memory()[1], walls.nbytes / 10)
        tracemalloc.stop()

    def test_flips_follow_the_puzzle(self) -> None:
        scorer = longmaze.FlipScorer(Puzzle.box(6, 6, start=(0, 0), grid="hex"))
        for row, column in np.random.default_rng(2).integers(1, 6, (60, 2)):
            self.assertEqual(scorer.flip(row, column), scorer.puzzle.score)


class Puzzles(unittest.TestCase):
    def test_rules_are_keywords(self) -> None:
        puzzle = Puzzle.parse("S~G\nA.B\n", cost={"~": 2.5}, lane=["SG", "AB"], fire=[(0, 1, 9)], keep=False)
        self.assertEqual(puzzle.lane_scores, [3.5, 2])
        self.assertEqual(Puzzle.box(3, 3, moves=8, diagonal_cost=1.5, start=np.array([0, 0])).score, 3)

    def test_a_graph_keeps_its_names_and_weights(self) -> None:
        graph = networkx.cycle_graph([(0, 0), "a & b", 2, 3])
        graph.edges[2, 3]["weight"] = 4.5
        found = Puzzle.from_graph(graph, start=(0, 0), goal=2).prove()
        self.assertEqual((found.score, found.proven), (5.5, True))
        self.assertEqual((found.best.report["removed"], found.best.report["path"]), (["a & b"], ["(0, 0)", "3", "2"]))
        self.assertEqual(pickle.loads(pickle.dumps(found)), found)

    def test_it_is_pickled_and_drawn(self) -> None:
        best = Puzzle.parse(FIELD, tower=["1x1", "1x1:1,range=2,damage=3"], gold=3).search(evaluations=2e3).best
        copy = pickle.loads(pickle.dumps(best))
        self.assertEqual((copy, copy.report), (best, best.report))
        self.assertIn("<svg", best._repr_svg_() or "")

    def test_an_error_names_its_cause(self) -> None:
        box: Any = Puzzle.box(4, 3)
        cases: list[tuple[Callable[[], object], str]] = [
            (lambda: longmaze.score_many(np.zeros((2, 3, 3))), "float64"),
            (lambda: longmaze.score_many(np.zeros((3, 3), bool)), r"\(3, 3\)"),
            (lambda: longmaze.score_many(np.full((1, 3, 3), 255)), "255"),
            (lambda: box.score_many(np.zeros((1, 4, 3), bool)), r"\(1, 4, 3\)"),
            (lambda: Puzzle.box(4, 3, wals=2), "'wals'; did you mean 'walls'"),
            (lambda: Puzzle.box(4, 3, start=(9, 9)), "start"),
            (lambda: Puzzle.box(0, 10**6), "0x1000000"),
            (lambda: Puzzle.from_array(np.array([["é"]])), "row 0"),
            (lambda: box.search(seconds=float("nan")), "seconds"),
            (lambda: box.search(evaluations=-1), "evaluations"),
            (lambda: box.search(strategy="aneal"), "anneal"),
            (lambda: box.generate(99), "more than"),
            (lambda: longmaze.FlipScorer(box).flip(7, 7), "outside")]
        for call, cause in cases:
            self.assertRaisesRegex((TypeError, ValueError), cause, call)


class LongCalls(unittest.TestCase):
    def test_ctrl_c_returns_the_best_so_far(self) -> None:
        def interrupt(progress: longmaze.Progress) -> None:
            if progress.best_score:
                os.kill(os.getpid(), signal.SIGINT)

        found = Puzzle.box(12, 12).search(200, strategy="anneal", on_progress=interrupt)
        self.assertTrue(found.stopped)
        self.assertEqual(found.best.score, found.score)

    def test_a_failing_callback_ends_the_search(self) -> None:
        with self.assertRaises(ZeroDivisionError):
            Puzzle.box(12, 12).search(1000, strategy="anneal", on_progress=lambda progress: 1 // 0)

    def test_a_run_is_saved_and_resumed(self) -> None:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            first = Puzzle.box(9, 9).search(evaluations=500, strategy="anneal", out=pathlib.Path("run.json"))
            self.assertRaisesRegex(ValueError, "exists", Puzzle.box(9, 9).search, out="run.json")
            self.assertRaisesRegex(ValueError, "a run", first.best.write, "run.json")
            self.assertEqual(longmaze.resume("run.json", evaluations=700).evaluations, 1200)

    def test_the_studies_agree_with_each_other(self) -> None:
        field = Puzzle.parse(FIELD)
        curve = field.curve(range(5), evaluations=1e5, seed=1)
        for walls, point in curve.items():
            self.assertEqual(point.score, field.with_rules(walls=walls).prove().score)
        best = curve[4].best
        self.assertEqual([len(one.towers) for one in best.order([1, 3], evaluations=99)], [1, 3])
        self.assertTrue((best.values()[best.walls] < 0).all())


if __name__ == "__main__":
    unittest.main()
