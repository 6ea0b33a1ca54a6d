// Where a zone's track runs and its ten stations stand. The line climbs the map, so y falls.
export const ZONE_WIDTH = 360;
export const ZONE_HEIGHT = 900;

export interface Point {
  x: number;
  y: number;
}

export interface Stretch {
  /** The station that it leads to. */
  station: Point;
  /** An SVG path from the station before, or from the zone's edge. */
  path: string;
  /** The direction in which it arrives, in degrees clockwise from east. */
  heading: number;
}

export interface Track {
  stretches: Stretch[];
  /** An SVG path from the last station to the next zone. */
  exit: string;
  /** Every other zone is drawn as a mirror image, so that its track meets its neighbours'. */
  mirrored: boolean;
}

const ENTRY = '60,900';
const EXIT = '300,0';

/**
 * For each station, the bends before it and then its own place. Each ends in a straight that has
 * room for the train. Both routes leave the same clearings, which is where the scenery stands.
 */
const ROUTES = [
  [
    '60,790',
    '60,750 120,690',
    '150,660 235,660',
    '270,660 305,625 305,545',
    '305,510 245,450',
    '215,420 130,420',
    '90,420 55,385 55,305',
    '55,265 115,205',
    '145,175 228,175',
    '262,175 300,137 300,58',
  ],
  [
    '60,790',
    '60,725 95,690 178,690',
    '228,690 288,630',
    '308,610 308,520',
    '308,465 273,430 190,430',
    '62,430',
    '62,310',
    '62,258 122,198',
    '150,170 232,170',
    '268,170 300,138 300,58',
  ],
];

const BEND = 18;

function towards(from: Point, to: Point, distance: number): string {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
}

/** A path through these points, with its corners rounded. */
const pathThrough = (points: Point[]): string =>
  points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      const place = `${point.x} ${point.y}`;
      if (!before) return `M${place}`;
      if (!after) return `L${place}`;
      return `L${towards(point, before, BEND)}Q${place} ${towards(point, after, BEND)}`;
    })
    .join('');

/** The track of a zone, counted from 0. */
export function trackOf(zone: number): Track {
  const mirrored = zone % 2 === 1;
  const pointOf = (text: string): Point => {
    const [x = 0, y = 0] = text.split(',').map(Number);
    return { x: mirrored ? ZONE_WIDTH - x : x, y };
  };
  let from = pointOf(ENTRY);
  const stretches = ROUTES[Math.ceil(zone / 2) % ROUTES.length]!.map((text) => {
    const points = [from, ...text.split(' ').map(pointOf)];
    const [bend, station] = points.slice(-2) as [Point, Point];
    from = station;
    const heading = (Math.atan2(station.y - bend.y, station.x - bend.x) * 180) / Math.PI;
    return { station, path: pathThrough(points), heading };
  });
  return { stretches, exit: pathThrough([from, pointOf(EXIT)]), mirrored };
}
