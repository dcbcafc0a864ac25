import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button-class";

interface DownloadRowProps {
  href: string;
  label: string;
  children: ReactNode;
}

export function DownloadRow({ href, label, children }: DownloadRowProps): ReactNode {
  return (
    <div className="grid items-center gap-x-6 gap-y-2 not-last:pb-3 sm:grid-cols-[1fr_13rem]">
      <p className="text-sm text-muted">{children}</p>
      <a href={href} download className={buttonClass()}>
        <Download aria-hidden />
        {label}
      </a>
    </div>
  );
}
