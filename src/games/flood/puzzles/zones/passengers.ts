import type { Zone } from './zone.ts';

/** Only the marked cells must be reached. */
export const passengers: Zone = {
  careless: [1.2, 4.4],
  careful: [0.2, 1.8],
  stations: [
    // Two to collect
    {
      colours: 4,
      best: [5, 6],
      spare: 3,
      lesson: 'passengers',
      chart: `
        ######
        ####P#
        ######
        ######
        ######
        ##P###`,
    },
    // Three corners
    {
      colours: 4,
      best: [7, 8],
      spare: 3,
      chart: `
        #####P
        ######
        ######
        ######
        ######
        P####P`,
    },
    // A queue
    {
      colours: 5,
      best: [7, 9],
      spare: 3,
      chart: `
        ######P
        #######
        ####P##
        #######
        ##P####
        #######
        P######`,
    },
    // A triangle
    {
      colours: 6,
      best: [8, 10],
      spare: 3,
      chart: `
        #######
        #####P#
        #######
        #######
        #P#####
        #######
        #####P#`,
    },
    // The far platform
    {
      colours: 5,
      best: [9, 11],
      spare: 3,
      chart: `
        ########
        ########
        ########
        ########
        ########
        ########
        ########
        #P#P#P#P`,
    },
    // A diamond
    {
      colours: 6,
      best: [9, 11],
      spare: 3,
      chart: `
        ########
        ####P###
        ########
        ########
        #P#####P
        ########
        ########
        ####P###`,
    },
    // Five spots
    {
      colours: 6,
      best: [10, 12],
      spare: 3,
      chart: `
        #########
        #########
        ##P###P##
        #########
        ####P####
        #########
        ##P###P##
        #########
        #########`,
    },
    // Round the edge
    {
      colours: 6,
      best: [11, 14],
      spare: 3,
      chart: `
        ####P###P
        #########
        #########
        #########
        P#######P
        #########
        #########
        #########
        P###P####`,
    },
    // Two groups
    {
      colours: 6,
      best: [11, 14],
      spare: 3,
      chart: `
        ########P#
        ######P###
        ########P#
        ##########
        ##########
        ##########
        #P########
        ###P######
        #P########
        ##########`,
    },
    // Rush hour
    {
      colours: 6,
      best: [13, 16],
      spare: 3,
      chart: `
        #######P##
        ##########
        ####P#####
        #########P
        #P########
        ######P###
        ##########
        ###P######
        ########P#
        P####P####`,
    },
  ],
};
