export const oneOf = (random, items) => items[random(0, items.length - 1)];
