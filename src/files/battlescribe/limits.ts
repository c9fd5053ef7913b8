/** Each is many times what the largest published army needs. */
export const limits = {
  /** Of one file, and of all that one archive unpacks to. */
  megabytes: 8,
  /** Of all the files of one import, unpacked. */
  megabytesInAll: 32,
  members: 100,
  elements: 150_000,
  depth: 100,
  /** Elements visited while following links, which can multiply a small file without end. */
  visits: 1_000_000,
  /** Options, profiles and rules of one unit. */
  parts: 3000,
  units: 2000,
} as const;

export type Limit = keyof typeof limits;
