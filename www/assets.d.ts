/** The build bundles and minifies a style sheet, and gives its text. */
declare module "*.css" {
  const text: string;
  export default text;
}
