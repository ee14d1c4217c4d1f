/**
 * The result store. A result is a folder with an index, a JSON file that lists the checksums of the
 * result's other files. {@link org.stormtrace.base.store.ResultKind} declares each kind.
 *
 * <ul>
 *   <li>To write a result, start at {@link org.stormtrace.base.store.OutputFolder}. For a single
 *       file, such as a model, start at {@link org.stormtrace.base.store.ResultFile}.
 *   <li>To read a result, start at {@link org.stormtrace.base.store.StoredFolder}.
 *   <li>To find results, start at {@link org.stormtrace.base.store.ResultStore}.
 * </ul>
 *
 * <p>{@code Ownership} decides which files may be replaced, and {@code Swap} replaces them so that
 * a kill loses nothing.
 */
package org.stormtrace.base.store;
