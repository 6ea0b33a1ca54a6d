/** What each of the 60 stations is to be. `write.ts` finds the digits. */
import type { Lesson } from '../model/deal.ts';
import type { Puzzle } from '../model/puzzle.ts';
import type { Spec } from './generate.ts';

/** A first lesson is written out. Any other station is made to a spec. */
type Plan = (Puzzle | Spec) & { lesson?: Lesson };

type Draft = Omit<Spec, 'aim' | 'generates'> & { generates?: 1; lesson?: Lesson };

const written = (lesson: Lesson, rows: string, generates = 0): Plan => ({
  cells: rows.replaceAll(' ', '').replaceAll('.', '0'),
  generates,
  lesson,
});

const gentle = (shape: string, careless: number, generates: 0 | 1 = 0): Plan => ({
  shape,
  generates,
  gentle: true,
  aim: { careless, careful: 1 },
});

/** Each player's chance starts at the first figure, and is multiplied by the second at each station. */
function zone(careless: [number, number], careful: [number, number], drafts: Draft[]): Plan[] {
  let aim = { careless: careless[0], careful: careful[0] };
  return drafts.map((draft) => {
    const plan: Plan = { generates: 0, ...draft, aim };
    aim = { careless: aim.careless * careless[1], careful: aim.careful * careful[1] };
    return plan;
  });
}

const diagonals = true;
const early = true;
const gems = (count: number, pairs: number) => ({ count, pairs });

const firstSteps = [
  written('equal', '..33.88..'),
  written('ten', '..37.19.. ..28.64..'),
  written('column', '..4.2.5.. ..6.8.5..'),
  written('wrap', '......7.. ..3...4.. ..6...2.. ..8......'),
  written('gaps', '....5.... ..14.69.. ....5....'),
  written('row', '...1.2... ...3.7... ...9.8...'),
  gentle('..#####.. ..#####..', 1),
  gentle('...###... ..#####.. ..#####.. ...###...', 0.9),
  written('generate', '12.37.46.', 1),
  gentle('..#####.. ..#####.. ....#....', 0.7, 1),
];

const orderMatters = zone(
  [0.5, 0.7],
  [0.95, 0.77],
  [
    { shape: '..#####.. ..#####..', lesson: 'order' },
    { shape: '...###... ..#####.. ..##.##..' },
    { shape: '.#######. .#######.' },
    { shape: '....#.... ...###... ..#####.. .#######.' },
    { shape: '..#####.. ..#...#.. ..#...#.. ..#...#.. ..#####..' },
    { shape: '######### #########' },
    { shape: '.##...##. .###.###. .###.###. .##...##.' },
    { shape: '.###.###. .#######. ..#####.. ...###... ....#....' },
    { shape: '#.#.#.#.# ######### .#######. ...###...' },
    { shape: '...###... .#######. ###...### .#######. ...###...' },
  ],
);

const oneMore = zone(
  [0.35, 0.68],
  [0.9, 0.74],
  [
    { shape: '...###... ..##.##..', generates: 1, lesson: 'once' },
    { shape: '.###.###. ...#.#...', generates: 1 },
    { shape: '..#####.. ..#####..', generates: 1 },
    { shape: '...###... ..#####.. ...###...', generates: 1, early, lesson: 'early' },
    { shape: '######### ###', generates: 1 },
    { shape: '.###.###. .###.###.', generates: 1, early },
    { shape: '....#.... ..#####.. .#######.', generates: 1 },
    { shape: '######### #####', generates: 1, early },
    { shape: '..#####.. ..#####.. ..#####..', generates: 1, early },
    { shape: '####.#### ####.####', generates: 1, early },
  ],
);

const aslant = zone(
  [0.4, 0.68],
  [0.95, 0.75],
  [
    { shape: '...###... ...#.#... ...###...', diagonals, lesson: 'diagonals' },
    { shape: '..#.#.#.. ...#.#... ..#.#.#.. ...#.#...', diagonals },
    { shape: '....#.... ...###... ..##.##.. ...###... ....#....', diagonals },
    { shape: '.##...##. ..##.##.. ...###... ...###...', diagonals },
    { shape: '.####.... ..####... ...####.. ....####.', diagonals },
    { shape: '#.#.#.#.# .#.#.#.#. #.#.#.#.# .#.#.#.#.', diagonals },
    { shape: '.##...##. ..##.##.. ...#.#... ..##.##.. .##...##.', diagonals },
    { shape: '...###... ..#####.. ..##.##.. ..#####.. ...###...', diagonals },
    { shape: '##.....## ####.#### ####.#### .#.....#.', diagonals },
    { shape: '....#.... ..#####.. .##.#.##. .##.#.##. ..#####.. ....#....', diagonals },
  ],
);

const gemZone = zone(
  [0.2, 0.55],
  [1, 0.77],
  [
    { shape: '..#####.. ..#####.. ..#####..', gems: gems(2, 3), lesson: 'gems' },
    { shape: '..#####.. .#######. ..#####.. ...###...', gems: gems(2, 4) },
    { shape: '.#######. .#######. .#######.', gems: gems(3, 5) },
    { shape: '..#####.. .#######. ..#####.. ...###... ....#....', gems: gems(3, 5) },
    { shape: '#...#...# ##.###.## ######### .#######.', gems: gems(3, 6) },
    { shape: '######### ######### #########', gems: gems(4, 6) },
    { shape: '...###... .#######. ######### .#######. ...###...', gems: gems(4, 7) },
    { shape: '.#######. .###.###. .##...##. .###.###. .#######.', gems: gems(4, 7) },
    { shape: '.#######. ######### .#######. ..#####.. ...###... ....#....', gems: gems(5, 8) },
    { shape: '.#######. ######### ######### .#######.', gems: gems(5, 8) },
  ],
);

const terminus = zone(
  [0.1, 0.53],
  [0.75, 0.71],
  [
    { shape: '..#####.. ..#####.. ..#####..', diagonals, gems: gems(2, 4), lesson: 'terminus' },
    { shape: '..#####.. ..##.##..', diagonals, generates: 1 },
    { shape: '.#######. .#######.', generates: 1, gems: gems(3, 5) },
    { shape: '...###... ..#####.. .#######. ..#####.. ...###...', diagonals, gems: gems(3, 6) },
    { shape: '...###... ..#####.. ...###...', diagonals, generates: 1, early },
    { shape: '.#######. ..#####.. ...###...', generates: 1, gems: gems(3, 6) },
    { shape: '.##...##. .#######. ..#####.. .#######. .##...##.', diagonals, gems: gems(4, 7) },
    {
      shape: '....#.... ..#####.. .#######. .#######. ..#####.. ....#....',
      diagonals,
      gems: gems(4, 7),
    },
    { shape: '######### ######### #########', diagonals, gems: gems(5, 8) },
    { shape: '..#####.. ..#.#.#.. ..#####.. ...#.#...', diagonals, generates: 1, gems: gems(4, 7) },
  ],
);

export const plans = [firstSteps, orderMatters, oneMore, aslant, gemZone, terminus].flat();
