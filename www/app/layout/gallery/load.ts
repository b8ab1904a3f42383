export const loadGallery = () => import("./gallery.ts");
