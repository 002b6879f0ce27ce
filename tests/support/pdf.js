/** How many pages a PDF from the browser has. */
export const pageCount = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
