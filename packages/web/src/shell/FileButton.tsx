import type { ReactNode } from "react";

export function FileButton({
  label,
  onFile,
}: {
  readonly label: string;
  readonly onFile: (file: File) => void;
}): ReactNode {
  return (
    <label className="button">
      {label}
      <input
        type="file"
        className="unseen"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          // So that choosing the same file again, once it is mended, counts as a change.
          input.value = "";
        }}
      />
    </label>
  );
}
