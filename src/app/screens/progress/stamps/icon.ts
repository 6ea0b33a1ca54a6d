export const STAMP_ICON =
  'M4 3h4v1h2V3h4v1h2V3h4v5h-1v2h1v4h-1v2h1v5h-4v-1h-2v1h-4v-1H8v1H4v-5h1v-2H4v-4h1V8H4zM12 9l2.5 3-2.5 3-2.5-3z';
