use std::collections::{HashMap, VecDeque};

use binkan_grid::{Budget, Random, Seed};
use binkan_slide::{Arrangement, BoardError, Effort, Metric, Move, Shape, Target, solve_fast};

fn slid(shape: Shape, tiles: &[usize], step: Move) -> Option<Vec<usize>> {
    let (blank, width) = (tiles.iter().position(|&tile| tile == 0).unwrap(), shape.width());
    let from = match step {
        Move::Up => Some(blank + width).filter(|&from| from < shape.area()),
        Move::Down => blank.checked_sub(width),
        Move::Left => Some(blank + 1).filter(|from| from % width > 0),
        Move::Right => blank.checked_sub(1).filter(|_| blank % width > 0),
    }?;
    let mut tiles = tiles.to_vec();
    tiles.swap(blank, from);
    Some(tiles)
}

/// The plain reference: every position's distance, breadth first.
fn distances(shape: Shape, goal: &[usize], metric: Metric) -> HashMap<Vec<usize>, usize> {
    let (mut found, mut queue) =
        (HashMap::from([(goal.to_vec(), 0)]), VecDeque::from([goal.to_vec()]));
    let reach = if metric == Metric::SingleTile { 1 } else { usize::MAX };
    while let Some(tiles) = queue.pop_front() {
        for step in Move::ALL {
            let pushes =
                std::iter::successors(slid(shape, &tiles, step), |tiles| slid(shape, tiles, step));
            for next in pushes.take(reach) {
                if !found.contains_key(&next) {
                    found.insert(next.clone(), found[&tiles] + 1);
                    queue.push_back(next);
                }
            }
        }
    }
    found
}

#[test]
fn any_goal_is_reached_in_the_fewest_moves() {
    let (mut random, mut away_from_corners) = (Random::new(Seed(1)), 0);
    for (round, (width, height)) in
        [(3, 2), (2, 3), (4, 2), (2, 4)].repeat(4).into_iter().chain([(3, 3)]).enumerate()
    {
        let (shape, metric) = (
            Shape::new(width, height).unwrap(),
            [Metric::SingleTile, Metric::MultiTile][round / 4 % 2],
        );
        let mut shuffled = || {
            let mut tiles: Vec<usize> = (0..shape.area()).collect();
            random.shuffle(&mut tiles);
            Arrangement::new(shape, tiles).unwrap()
        };
        let goal = if width == height {
            Arrangement::read("1 2 3/8 0 4/7 6 5", None).unwrap()
        } else {
            shuffled()
        };
        let (known, target) = (distances(shape, goal.numbers(), metric), Target::new(goal.clone()));
        away_from_corners += usize::from(!target.has_blank_in_a_corner());
        for start in [(); 8].map(|()| shuffled()) {
            let Some(&fewest) = known.get(start.numbers()) else {
                assert_eq!(target.board(&start), Err(BoardError::Unsolvable));
                continue;
            };
            let (board, budget) = (target.board(&start).unwrap(), &mut Budget::unlimited());
            let solution =
                target.reach(&board, solve_fast(&board, metric, Effort::Usual, budget), budget);
            let moves = target.orient(solution.moves.clone());
            let end = moves
                .iter()
                .try_fold(start.numbers().to_vec(), |tiles, &step| slid(shape, &tiles, step));
            assert_eq!(end.as_deref(), Some(goal.numbers()));
            assert!(solution.lower_bound <= fewest, "{start} to {goal}");
            assert!(
                target.has_blank_in_a_corner()
                    || solution.is_optimal() && solution.length() == fewest
            );
        }
    }
    assert!(away_from_corners > 4);
}
