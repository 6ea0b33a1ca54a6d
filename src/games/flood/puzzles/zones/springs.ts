import type { Zone } from './zone.ts';

/** The region starts in two places, or in the middle. */
export const springs: Zone = {
  careless: [1.1, 3.8],
  careful: [0.2, 1.7],
  stations: [
    // Opposite corners
    {
      colours: 4,
      best: [5, 7],
      spare: 3,
      lesson: 'springs',
      chart: `
        S#####
        ######
        ######
        ######
        ######
        #####S`,
    },
    // The middle
    {
      colours: 4,
      best: [6, 8],
      spare: 3,
      lesson: 'middle',
      chart: `
        #######
        #######
        #######
        ###S###
        #######
        #######
        #######`,
    },
    // Both top corners
    {
      colours: 5,
      best: [8, 10],
      spare: 3,
      chart: `
        S#####S
        #######
        #######
        #######
        #######
        #######
        #######`,
    },
    // Facing sides
    {
      colours: 6,
      best: [9, 11],
      spare: 3,
      chart: `
        #######
        #######
        #######
        S#####S
        #######
        #######
        #######`,
    },
    // Opposite corners
    {
      colours: 5,
      best: [9, 11],
      spare: 3,
      chart: `
        #######S
        ########
        ########
        ########
        ########
        ########
        ########
        S#######`,
    },
    // The middle
    {
      colours: 5,
      best: [9, 11],
      spare: 3,
      chart: `
        #########
        #########
        #########
        #########
        ####S####
        #########
        #########
        #########
        #########`,
    },
    // Two eyes
    {
      colours: 6,
      best: [10, 13],
      spare: 3,
      chart: `
        ########
        ########
        ##S##S##
        ########
        ########
        ########
        ########
        ########`,
    },
    // Corner and middle
    {
      colours: 6,
      best: [11, 13],
      spare: 3,
      chart: `
        S########
        #########
        #########
        #########
        #########
        #####S###
        #########
        #########
        #########`,
    },
    // Top and bottom
    {
      colours: 6,
      best: [12, 14],
      spare: 3,
      chart: `
        ####S####
        #########
        #########
        #########
        #########
        #########
        #########
        #########
        ####S####`,
    },
    // Opposite corners
    {
      colours: 6,
      best: [13, 15],
      spare: 3,
      chart: `
        S#########
        ##########
        ##########
        ##########
        ##########
        ##########
        ##########
        ##########
        ##########
        #########S`,
    },
  ],
};
