// Each file in `features/` is bundled by itself, and `carte generate` puts those that a shop uses
// in front of a page's script. Separate bundles share no modules, so features and the page
// communicate through this one global. `types/features.d.ts` describes it.
globalThis.carteFeatures ??= { onStart: [], onReady: [], onCheckout: [], onBoard: [] };

export const features = globalThis.carteFeatures;
