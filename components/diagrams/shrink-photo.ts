import { MAX_PHOTO_BYTES, PHOTO_TOO_LARGE } from "@/domain/answers/photo";
import { Refusal } from "@/domain/refusal";

const LONGEST_SIDE = 1600;
const MAX_ORIGINAL_MB = 40;

/** Encoding anew also turns the photo upright and drops its metadata, such as where it was taken. */
export async function shrinkPhoto(file: File): Promise<Blob> {
  if (file.size > MAX_ORIGINAL_MB * 1e6) {
    throw new Refusal(
      "too_large",
      `Ce fichier dépasse ${MAX_ORIGINAL_MB}\u00a0Mo. Choisissez une photo plus légère.`,
    );
  }
  const image = await createImageBitmap(file).catch(() => {
    throw new Refusal(
      "invalid",
      "Ce fichier n’est pas une image lisible. Choisissez une photo JPEG, PNG ou WebP.",
    );
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser has no 2D canvas.");
  // JPEG would turn a transparent background black.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  const photo = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 });
  if (photo.size > MAX_PHOTO_BYTES) throw new Refusal("too_large", PHOTO_TOO_LARGE);
  return photo;
}
