import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import binkan

GAMES = [("binkan/Minesweeper-v0", {}), ("binkan/Slide-v0", {"shape": (2, 3)})]


@pytest.mark.parametrize("teacher", [False, True])
@pytest.mark.parametrize(("name", "options"), GAMES)
def test_gymnasium_accepts_it(name, options, teacher):
    check_env(gymnasium.make(name, teacher=teacher, **options).unwrapped)


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_a_vector_plays_as_single_ones_do(name, options):
    many, ones = gymnasium.make_vec(name, 3, **options), [gymnasium.make(name, **options) for _ in range(3)]
    boards, _ = many.reset(seed=[5, 6, 7])
    np.testing.assert_array_equal(boards, [one.reset(seed=seed)[0] for seed, one in enumerate(ones, 5)])
    boards, rewards, *_ = many.step([0, 1, 2])
    stepped = [one.step(action) for action, one in enumerate(ones)]
    np.testing.assert_array_equal(boards, [step[0] for step in stepped])
    assert rewards.tolist() == [step[1] for step in stepped]


def test_following_the_teacher_wins_most_games_whatever_the_threads():
    def returns(threads):
        envs = gymnasium.make_vec("binkan/Minesweeper-v0", 1500, teacher=True, threads=threads)
        envs, totals = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs), []
        _, info = envs.reset(seed=1)
        for _ in range(60):
            risks = np.where(info["action_mask"], info["odds"].reshape(1500, -1), 2)
            _, rewards, ended, _, info = envs.step(risks.argmin(1))
            totals += rewards[ended].tolist()
        return totals

    totals = returns(1)
    assert len(totals) > 1500
    assert np.mean(totals) > 0.6
    assert totals == returns(2)


def test_a_forbidden_action_changes_nothing_and_an_episode_is_cut_short():
    env = gymnasium.make("binkan/Slide-v0", shape=(2, 2), scramble=3, max_steps=2, teacher=True)
    board, info = env.reset(seed=1)
    assert info["distance"] == 3
    for is_last in (False, True):
        same, reward, ended, cut_short, _ = env.step(info["action_mask"].argmin())
        assert (same.tolist(), reward, ended, cut_short) == (board.tolist(), -1, False, is_last)


def test_a_wrong_action_names_its_game():
    envs = gymnasium.make_vec("binkan/Slide-v0", 3)
    envs.reset()
    with pytest.raises(binkan.InvalidBoardError, match="index 2: an action must be 0 to 3"):
        envs.step([0, 1, 4])


def test_it_is_drawn():
    env = gymnasium.make("binkan/Slide-v0", shape=(2, 2), render_mode="ansi")
    env.reset()
    assert sorted(env.render().split()) == [".", "1", "2", "3"]


@pytest.mark.parametrize("name", ["binkan/Minesweeper-v0", "binkan/Slide-v0"])
def test_a_copy_goes_on_alone(name):
    env = gymnasium.make(name)
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    seen = [[each.step(action)[0].tolist() for action in (0, 2, 1)] for each in (env, twin)]
    assert seen[0] == seen[1]


@pytest.mark.parametrize("name", ["binkan/Minesweeper-v0", "binkan/Slide-v0"])
def test_seeds_for_each_game_make_later_resets_repeat_too(name):
    def second_episode():
        games = gymnasium.make_vec(name, 2)
        games.reset(seed=[1, 2])
        games.reset()
        return games.step(np.array([0, 1]))[0]

    assert np.array_equal(second_episode(), second_episode())


def test_max_episode_steps_cuts_a_vector_short():
    games = gymnasium.make_vec("binkan/Slide-v0", 2, max_episode_steps=5)
    games.reset(seed=1)
    assert [games.step(np.array([0, 1]))[3].all() for _ in range(5)] == [False] * 4 + [True]


@pytest.mark.parametrize("name", ["binkan/Minesweeper-v0", "binkan/Slide-v0"])
def test_a_pickled_environment_goes_on_alike(name):
    games = pickle.loads(pickle.dumps(gymnasium.make_vec(name, 3)))
    games.reset(seed=4)
    games.action_space.seed(4)
    for _ in range(7):
        games.step(games.action_space.sample())
    copy = pickle.loads(pickle.dumps(games))
    for _ in range(30):
        actions = games.action_space.sample()
        assert all(map(np.array_equal, games.step(actions)[:4], copy.step(actions)[:4]))
    assert np.array_equal(games.reset()[0], copy.reset()[0])


def test_a_no_guess_board_is_cleared_by_safe_cells_alone():
    game = gymnasium.make("binkan/Minesweeper-v0", shape=(9, 9), mines=16, no_guess=True, teacher=True)
    for seed in range(10):
        game.reset(seed=seed)
        _, reward, has_ended, _, info = game.step(40)
        while not has_ended:
            safe = np.flatnonzero((info["odds"].ravel() == 0) & (info["action_mask"] == 1))
            _, reward, has_ended, _, info = game.step(safe[0])
        assert reward == 1
