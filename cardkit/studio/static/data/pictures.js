// Looks after pictures that the studio could not send.

/**
 * Gives a picture the class "absent" while it cannot be loaded, and returns it.
 * @param {HTMLImageElement} image
 */
export function markedIfAbsent(image) {
  image.onerror = () => image.classList.add("absent");
  image.onload = () => image.classList.remove("absent");
  return image;
}

/** A browser does not ask again for a picture that failed while the studio was away. */
export function reloadFailedPictures() {
  for (const image of document.images) {
    const address = image.getAttribute("src");
    if (address && image.complete && image.naturalWidth === 0) image.src = address;
  }
}
