// The stories that both apps offer, as text.
export { default as cloak } from "./cloak.yaml?raw";
export { default as dormitory } from "./dormitory.yaml?raw";
export { default as house } from "./house.txt?raw";
export { default as saltmarrow } from "./saltmarrow.yaml?raw";
export { default as starter } from "./starter.yaml?raw";
