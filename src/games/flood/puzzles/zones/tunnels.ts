import type { Zone } from './zone.ts';

/** Marked pairs of cells touch each other. */
export const tunnels: Zone = {
  careless: [1.2, 4],
  careful: [0.2, 1.8],
  stations: [
    // A short cut
    {
      colours: 4,
      best: [6, 7],
      spare: 3,
      lesson: 'tunnels',
      chart: `
        ######
        ##A###
        ######
        ######
        ####A#
        ######`,
    },
    // The only way across
    {
      colours: 4,
      best: [8, 11],
      spare: 3,
      chart: `
        ###.###
        ###.#A#
        ###.###
        ###.###
        ###.###
        #A#.###
        ###.###`,
    },
    // The long way round
    {
      colours: 5,
      best: [9, 11],
      spare: 3,
      chart: `
        #####A#
        #######
        #######
        #######
        #######
        #######
        #A#####`,
    },
    // Crossed tunnels
    {
      colours: 5,
      best: [8, 10],
      spare: 3,
      chart: `
        #######
        ###A###
        #######
        #B###B#
        #######
        #######
        ###A###`,
    },
    // A moat
    {
      colours: 5,
      best: [12, 16],
      spare: 3,
      chart: `
        ..######..
        .########.
        ##......##
        ##.####.##
        ##.##A#.#A
        ##.####.##
        ##.####.##
        ##......##
        .########.
        ..######..`,
    },
    // Two tunnels
    {
      colours: 6,
      best: [11, 13],
      spare: 3,
      chart: `
        ########
        ###A####
        ########
        #B######
        ######B#
        ########
        ###A####
        ########`,
    },
    // Across the river
    {
      colours: 5,
      best: [10, 13],
      spare: 3,
      chart: `
        #########
        ######A##
        ##B######
        ###...###
        .........
        ###...###
        ######B##
        ##A######
        #########`,
    },
    // Far corners
    {
      colours: 6,
      best: [12, 14],
      spare: 3,
      chart: `
        ########B
        #########
        ###A#####
        #########
        B########
        #########
        #########
        #######A#
        #########`,
    },
    // Four quarters
    {
      colours: 5,
      best: [13, 17],
      spare: 3,
      chart: `
        ####.####
        ####.#A##
        ##A#.####
        ####.##B#
        .........
        ####.####
        #C##.##B#
        ####.C###
        ####.####`,
    },
    // The interchange
    {
      colours: 6,
      best: [13, 16],
      spare: 3,
      chart: `
        ##########
        ####A#####
        ##########
        ##########
        #B########
        ##########
        #########B
        ##########
        ##########
        ######A###`,
    },
  ],
};
