export const MAX_PHOTO_BYTES = 1_500_000;
export const MAX_PHOTOS_PER_TEAM = 30;

export function photoPath(uploadId: string): string {
  return `/api/photos/${encodeURIComponent(uploadId)}`;
}

export const PHOTO_TOO_LARGE = `Cette photo dépasse ${(MAX_PHOTO_BYTES / 1e6).toLocaleString("fr-FR")}\u00a0Mo, même réduite. Recadrez-la sur le schéma.`;
