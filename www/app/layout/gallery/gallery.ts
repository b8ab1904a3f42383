export { Examples } from "./examples.tsx";
export { MyMapsList } from "./my-maps-list.tsx";
export { ExampleThumbnail } from "./thumbnail.tsx";
