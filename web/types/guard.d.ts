/** What web/js/guard.js offers to the other scripts. */
interface Guard {
  /** The tag of the site's language that suits the player's choice, or else the link, or else the browser. */
  chooseLanguage(chosen?: string): string;
  /** The language of the link that led here, unless it is the browser's anyway. */
  linkedLanguage(): string | undefined;
  /** Gives the page one of the site's languages, and its direction. */
  setLanguage(tag: string): void;
  /** Ends the page with a message of boot.ftl and, if given, one button. */
  stop(message: string, action?: { label: string; run: () => void }): Promise<void>;
  /** Ends the page because a file could not be had, and offers another try. */
  notLoaded(): void;
  hasStopped(): boolean;
  /** Waits for the stylesheet. From then on the caller must report its own failures. */
  takeOver(): Promise<void>;
}

declare var merelsGuard: Guard;
