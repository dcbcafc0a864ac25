import { Camera, Workflow } from "lucide-react";
import { type AriaAttributes, type ReactNode, useRef, useState } from "react";
import { MermaidDiagram } from "@/components/diagrams/mermaid-diagram";
import { shrinkPhoto } from "@/components/diagrams/shrink-photo";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { mermaidSource } from "@/domain/answers/diagram";
import { isBlank } from "@/domain/answers/table-rows";
import { replaceText, setPhoto } from "@/domain/drafts/document";
import { isRefusal } from "@/domain/refusal";
import { controlId, useForm } from "./form-context";
import { TextInput } from "./text-input";

const MERMAID_EXAMPLE = "flowchart LR\n  A[Une boîte] --> B[Une autre]";
const NOT_SENT = "La photo n’a pas pu être envoyée. Vérifiez votre connexion, puis réessayez.";

export function DiagramInput({
  answerKey,
  label,
  ...aria
}: AriaAttributes & { answerKey: string; label: string }): ReactNode {
  const { doc, answer, readOnly, photos } = useForm();
  const picker = useRef<HTMLInputElement>(null);
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  const text = answer.texts[answerKey] ?? "";
  const mermaid = mermaidSource(text);
  const photo = answer.photos[answerKey];
  const focusText = (): void => document.getElementById(controlId(answerKey))?.focus();

  async function attach(file: File | undefined): Promise<void> {
    if (!file || readOnly) return;
    setProblem(undefined);
    setSending(true);
    try {
      setPhoto(doc, answerKey, await photos.upload(await shrinkPhoto(file)));
    } catch (error) {
      setProblem(isRefusal(error) ? error.message : NOT_SENT);
    }
    setSending(false);
  }

  return (
    <div className="space-y-2">
      <TextInput
        answerKey={answerKey}
        monospace
        rows={photo && !text ? 2 : 5}
        placeholder={readOnly ? undefined : "Dessinez en ASCII ou écrivez du Mermaid"}
        onPaste={({ clipboardData }) => {
          // Word and its like copy a picture of the text beside the text.
          if (!clipboardData.getData("text")) void attach(clipboardData.files[0]);
        }}
        {...aria}
      />
      {mermaid && <MermaidDiagram source={mermaid} label={`${label}, aperçu`} />}
      {photo && (
        <img
          src={photos.urlOf(photo)}
          alt={`${label}, pièce jointe`}
          className="max-h-96 max-w-full rounded-lg border"
        />
      )}
      {problem && <Notice tone="bad">{problem}</Notice>}
      {!readOnly && (
        <div className="flex flex-wrap gap-2 print:hidden">
          {isBlank(text) && (
            <Button
              size="sm"
              onClick={() => {
                replaceText(doc, answerKey, MERMAID_EXAMPLE);
                focusText();
              }}
            >
              <Workflow /> Partir d’un exemple Mermaid
            </Button>
          )}
          <Button
            size="sm"
            aria-disabled={sending}
            onClick={() => !sending && picker.current?.click()}
          >
            <Camera />
            {sending ? "Envoi de la photo…" : photo ? "Remplacer la photo" : "Joindre une photo"}
          </Button>
          {photo && (
            <Button
              size="sm"
              variant="quiet"
              onClick={() => {
                setPhoto(doc, answerKey, undefined);
                focusText();
              }}
            >
              Retirer la photo
            </Button>
          )}
          <input
            ref={picker}
            type="file"
            accept="image/*"
            hidden
            onChange={({ target }) => {
              void attach(target.files?.[0]);
              target.value = "";
            }}
          />
        </div>
      )}
    </div>
  );
}
