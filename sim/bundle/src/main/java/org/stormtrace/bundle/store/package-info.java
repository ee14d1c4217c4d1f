/**
 * Bundles, excerpts and background runs as folders: their manifests, writing them whole, and
 * checking them as they are read.
 *
 * <p>Start with {@link org.stormtrace.bundle.store.BundleWriter} and {@link
 * org.stormtrace.bundle.store.StoredBundle}.
 */
package org.stormtrace.bundle.store;
