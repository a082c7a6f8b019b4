import CSystem

/// Makes memory quicker to get on all cores. Call it once, as the program starts.
package func prepareHeap() { carte_widen_heap_steps() }
