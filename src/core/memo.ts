interface Cache<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** Memoises: returns the cached value for the key, making and storing it first if there is none. */
export function remembered<K, V>(cache: Cache<K, V>, key: K, make: () => V): V {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}
