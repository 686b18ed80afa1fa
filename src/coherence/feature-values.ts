/** Features by name. A name starts with its group's. */
export type FeatureValues = ReadonlyMap<string, number>;

export function addTo(features: Map<string, number>, name: string, value: number): void {
  features.set(name, (features.get(name) ?? 0) + value);
}
