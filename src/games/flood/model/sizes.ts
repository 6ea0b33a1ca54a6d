export const DAILY_SIDE = 12;
