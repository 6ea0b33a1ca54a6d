export { default as stations } from '../../src/games/numbers/puzzles/stations.json' with { type: 'json' };
