/** One build of the site: each file's address, relative to the base path, and its hash. */
export interface Snapshot {
  id: string;
  files: [address: string, integrity: string][];
}

/** /offline/build.json, which always describes the build that is deployed. */
export interface SnapshotSize {
  id: string;
  files: number;
  bytes: number;
}

/** What the worker tells open pages while it saves. */
export type Progress = { saved: number; of: number } | { failed: string };
