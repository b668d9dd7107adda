export interface Release {
  readonly version: string;
  /** The full hash, which a shallow clone needs to fetch the commit. */
  readonly commit: string;
}

/** The releases that users may upgrade from, oldest first. */
export const RELEASES: readonly Release[] = [{ version: "0.1.0", commit: "47deef108ecd05bd0e0384fcb86d16510b14c876" }];
