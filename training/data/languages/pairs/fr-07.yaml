- query: "Je reçois une erreur 429 sur votre API avec l'offre Starter. Que faire ?"
  contexts:
    - "Rate limits are per organization, not per key: 60 requests per minute on Starter, 600 on Growth."
    - "A 429 response carries a Retry-After header giving the number of seconds to wait. Rejected requests are not billed."
  answer: |
    Vous dépassez le plafond de votre offre, fixé à [[60||600||contradicted number]] appels par minute. Patientez le nombre de [[secondes||millisecondes||contradicted other]] indiqué dans l'en-tête `Retry-After` avant de réessayer. Créer d'autres clés [[ne servirait à rien, la limite valant pour toute l'organisation||vous aiderait, chacune ayant sa propre limite||contradicted condition]]. Les appels refusés ne vous sont pas facturés.
- query: "Comment revenir à la version précédente avec pylonctl ?"
  contexts:
    - "`pylonctl rollback <app>` restores the previous release. Use `--to <id>` for an older one and `--dry-run` to preview without changing anything."
    - "Rollbacks restore code and environment variables. Database migrations are never reverted."
  answer: |
    Lancez `pylonctl rollback` suivi du nom de votre application. Pour voir le résultat sans rien toucher, ajoutez [[`--dry-run`||`--to`||contradicted name]]. Le code et les variables d'environnement retrouveront leur état antérieur, [[mais pas||de même que||contradicted negation]] les migrations de la base.[[|| L'opération se fait sans interruption de service.||unsupported other]]
- query: "Mes webhooks sont marqués en échec alors que mon serveur répond 200, en 14 secondes environ."
  contexts:
    - "A delivery succeeds only if the endpoint returns a 2xx status within 10 seconds. Acknowledge first and process the event asynchronously."
    - "Failed deliveries are retried up to 8 times over 24 hours with the same event_id. Use it to deduplicate."
  answer: |
    Votre serveur est trop lent : au-delà de dix secondes, l'envoi compte comme un échec. Je vous recommande [[de répondre tout de suite et de traiter l'événement en arrière-plan||de porter ce délai à trente secondes dans les réglages||unsupported other]]. Chaque envoi raté est retenté jusqu'à huit fois en une journée. L'`event_id` [[restant identique||changeant à chaque tentative||contradicted other]], surveillez les doublons de votre côté.
- query: "Que signifie E_LOCK_STALE pendant l'installation ?"
  contexts:
    - "E_LOCK_STALE: the lockfile does not match the manifest. Run `brik lock --refresh` and commit the result."
    - "E_LOCK_HELD: another brik process is running. Wait, or run `brik unlock`."
    - "In CI, `brik install --frozen` fails instead of updating the lockfile."
  answer: |
    Ce code indique [[que le fichier de verrouillage n'est plus en phase avec le manifeste||qu'un autre processus brik est en cours||contradicted other]]. Exécutez [[`brik lock --refresh`||`brik unlock`||contradicted name]], puis versionnez le fichier obtenu. En intégration continue, l'option `--frozen` fait échouer l'installation plutôt que de le mettre à jour.
- query: "Je dois envoyer un fichier de 8 Go dans un bucket, c'est possible ?"
  contexts:
    - "Single PUT uploads are limited to 2 GB. Larger objects, up to 1 TB, require multipart upload with parts of 16 MB to 512 MB."
    - "Incomplete multipart uploads are billed as storage until aborted. They are aborted automatically after 7 days."
  answer: |
    Oui, [[mais il faudra l'envoyer en plusieurs parties||et une seule requête PUT suffira||contradicted condition]]. En mode multipart, chaque morceau doit peser entre 16 et 512 Mo. Si le transfert s'interrompt, pensez à l'annuler : les fragments [[vous sont facturés||sont conservés gratuitement||contradicted negation]] jusqu'à leur suppression automatique, au bout d'une semaine.
- query: "Comment changer ma clé d'API sans couper la production ?"
  contexts:
    - "`keyring rotate --grace 48h` issues a new key and keeps the old one valid for the grace period (default 1h, maximum 72h)."
    - "The new secret is displayed once and cannot be retrieved later. `keyring revoke` disables a key immediately."
  answer: |
    Utilisez [[`keyring rotate`||`keyring revoke`||contradicted name]], qui laisse l'ancienne clé active un certain temps. Ce sursis est [[d'une heure||de 48 heures||contradicted number]] par défaut, et `--grace` permet de le porter à trois jours. Notez bien le nouveau secret, [[car il ne sera plus jamais affiché||que vous retrouverez au besoin dans la console||contradicted negation]].
- query: "Mon conteneur s'arrête avec le code 137 sur une instance small."
  contexts:
    - "Exit code 137 means the container exceeded its memory limit. Exit code 124 means the startup probe timed out."
    - "Sizes: small 512 MB, medium 2 GB, large 8 GB. Resize with `nimbo scale --size <name>`; this restarts the service."
  answer: |
    Votre conteneur [[a consommé plus de mémoire que les 512 Mo autorisés||a mis trop de temps à répondre à la sonde de démarrage||contradicted other]]. Vous pouvez passer à [[2 Go||8 Go||contradicted number]] avec `nimbo scale --size medium`. Choisissez bien votre moment, car la commande provoque un redémarrage.
- query: "Comment parcourir tous les résultats de /v2/orders ?"
  contexts:
    - "List endpoints return 25 items by default; set `limit` up to 200. Pass the `next_cursor` value as `after` to fetch the next page. It is null on the last page."
    - "Cursors expire after 15 minutes. The `page` parameter was removed in v2."
  answer: |
    La pagination fonctionne par curseur :
    1. Faites un premier appel, avec un `limit` de [[200||500||contradicted number]] au plus.
    2. Recopiez `next_cursor` dans le paramètre [[`after`||`page`||contradicted name]] de l'appel suivant.
    3. Arrêtez-vous lorsqu'il vaut `null`.

    Un curseur n'est utilisable que pendant un quart d'heure.
- query: "J'ai défini le port dans le fichier de config et dans une variable d'environnement. Lequel gagne ?"
  contexts:
    - "Precedence, highest first: command-line flags, environment variables, quill.toml, built-in defaults."
    - "`quill config show --origin` prints each value and where it came from. Changes require a restart."
  answer: |
    C'est [[la variable d'environnement||le fichier `quill.toml`||contradicted name]] qui l'emporte, et seule une option en ligne de commande passerait devant. Pour en avoir le cœur net, `quill config show --origin` affiche la provenance de chaque réglage. Toute modification [[suppose de relancer le programme||est prise en compte à chaud||contradicted negation]].
- query: "On a supprimé une table par erreur il y a 4 jours. Offre Pro. On peut la récupérer ?"
  contexts:
    - "Point-in-time recovery covers the last 24 hours on Hobby, 7 days on Pro and 35 days on Enterprise."
    - "`tern db restore --at <timestamp>` always creates a new instance; the source is untouched. Timestamps are UTC. Individual tables cannot be restored on their own."
  answer: |
    Oui, votre offre permet de remonter jusqu'à [[une semaine||35 jours||contradicted date]] en arrière. Lancez `tern db restore --at` avec un horodatage antérieur à la suppression, exprimé en [[UTC||heure locale||contradicted other]]. La base entière sera restaurée [[sur une nouvelle instance, sans toucher à l'actuelle||par-dessus votre instance actuelle||contradicted other]]. <<Bon courage !>>
- query: "Qu'est-ce qui casse en passant du SDK 3 au SDK 4 ? On est sous Node 18."
  contexts:
    - "Version 4 requires Node 20 or later. Callbacks are removed; every method returns a promise. `client.fetchAll()` is renamed `client.list()`."
    - "Version 3 receives security fixes only, until 30 June 2027."
  answer: |
    Trois points sont à prévoir :
    - [[vous devrez d'abord passer au moins à Node 20||Node 18 reste pris en charge, mais plus Node 16||contradicted condition]] ;
    - les callbacks disparaissent au profit des promesses ;
    - `fetchAll()` s'appelle désormais `list()`.

    La version 3 recevra [[des correctifs de sécurité||des correctifs et de nouvelles fonctions||contradicted other]] jusqu'à fin juin 2027.[[|| Un outil de migration automatique est fourni avec le paquet.||unsupported other]]
- query: "Mon domaine perso reste en « pending ». C'est un domaine racine, sans www."
  contexts:
    - "For subdomains add a CNAME record. For apex domains add an A record pointing to 192.0.2.40."
    - "Verification can take up to 48 hours. A TLS certificate is issued automatically afterwards at no charge."
  answer: |
    Pour un domaine racine, vérifiez que vous avez créé un enregistrement [[A||CNAME||contradicted name]] vers 192.0.2.40. La validation peut ensuite demander jusqu'à deux jours. Le certificat TLS suivra [[tout seul, sans frais||dès que vous l'aurez commandé||contradicted other]].
- query: "Est-ce que sync efface des fichiers sur la destination ?"
  contexts:
    - "`ferry sync SRC DST` copies new and changed files. It never deletes unless `--prune` is given, which removes files from DST that are absent from SRC."
    - "Files are compared by size and modification time; `--checksum` compares content and is slower. Hidden files are skipped unless `--all` is set."
  answer: |
    Pas par défaut. Ce n'est qu'avec `--prune` que l'outil retire [[de la destination ce qui n'existe plus à la source||de la source ce qui n'existe plus à la destination||contradicted other]]. Sachez aussi que les fichiers cachés [[ne sont copiés qu'avec||sont copiés même sans||contradicted condition]] `--all`.
- query: "J'ai un 403 avec le code scope_missing en créant une facture."
  contexts:
    - "401 token_expired: refresh the token. 403 scope_missing: the token lacks a required scope."
    - "Reading invoices needs `invoices:read`; creating them needs `invoices:write`. Scopes cannot be added to an existing token."
  answer: |
    Votre jeton [[n'a pas le droit nécessaire||est arrivé à expiration||contradicted other]]. La création de factures réclame la portée [[`invoices:write`||`invoices:read`||contradicted name]]. Comme on ne peut pas en ajouter après coup, il vous faudra générer un nouveau jeton.
- query: "Pourquoi mon cache de CI n'est jamais retrouvé ? Le pipeline tourne une fois par mois."
  contexts:
    - "Caches unused for 14 days are evicted. This period is not configurable. Each project may store 5 GB of cache."
    - "Artifacts are kept for 30 days by default; set `expire_in` to keep them up to one year."
  answer: |
    Un cache inutilisé est purgé après deux semaines, si bien qu'il a disparu quand votre pipeline mensuel démarre. Cette durée [[ne se règle pas||se règle avec `expire_in`||contradicted negation]]. Vous pourriez recourir aux artefacts, que l'on peut conserver jusqu'à [[douze mois||trois ans||contradicted date]].
- query: "Si je rejoue un POST /payments après un timeout, le client sera débité deux fois ?"
  contexts:
    - "Send an `Idempotency-Key` header with POST requests. Repeating a request with the same key within 24 hours returns the original response and creates no new charge."
    - "Reusing a key with a different body returns 409 idempotency_conflict. Requests without a key are never deduplicated."
  answer: |
    Non, à condition de renvoyer [[la même||une nouvelle||contradicted condition]] `Idempotency-Key` dans les 24 heures : vous obtiendrez simplement la première réponse. Gardez un corps identique, sous peine d'erreur [[409||422||contradicted number]]. Sans clé, [[rien ne vous protège d'un doublon||les doublons sont repérés grâce au montant||contradicted negation]].
- query: "Je veux voir seulement les erreurs des deux dernières heures dans les logs."
  contexts:
    - "`lumo logs` options: `--since <duration>` (e.g. 30m, 2h), `--level <debug|info|warn|error>`, `-f` to stream new lines, `-n` to limit the line count."
    - "Logs are retained for 3 days on Free and 30 days on paid plans."
  answer: |
    La commande à utiliser est [[`lumo logs --since 2h --level error`||`lumo logs --last 2h --errors-only`||unsupported name]]. Ajoutez [[`-f`||`-n`||contradicted name]] pour suivre les nouvelles lignes en direct. Pour information, l'historique est gardé trois jours avec l'offre gratuite.
- query: "Ma tâche planifiée à 9 h ne part pas à 9 h heure de Paris."
  contexts:
    - "Schedules are evaluated in UTC unless the job sets `timezone` to an IANA name such as Europe/Paris. Daylight saving is then handled automatically."
    - "If the previous run is still active, the new run is skipped, not queued."
  answer: |
    Sans précision de votre part, l'horaire est lu en temps universel. Renseignez `timezone` avec la valeur `Europe/Paris` ; [[les changements d'heure seront gérés pour vous||il faudra l'ajuster à chaque changement d'heure||contradicted negation]]. Par ailleurs, si l'exécution précédente n'est pas finie, la suivante est [[purement et simplement sautée||mise en file d'attente||contradicted other]].
- query: "Si on impose le SSO, nos prestataires invités pourront encore se connecter ?"
  contexts:
    - "When SSO is enforced, members must sign in through the identity provider. Guests and the workspace owner can still use a password."
    - "Enforcing SSO signs out all members immediately. API tokens keep working."
  answer: |
    Oui, les invités conservent la connexion par mot de passe, tout comme [[le propriétaire de l'espace||l'ensemble des administrateurs||unsupported name]]. Les membres seront déconnectés [[dès l'activation||après un préavis de sept jours||contradicted date]] et devront passer par votre fournisseur d'identité. Vos jetons d'API ne sont pas affectés.
- query: "Mon import CSV échoue avec IMP-22, le fichier vient d'Excel."
  contexts:
    - "IMP-21: file exceeds 50,000 rows. IMP-22: file is not UTF-8. IMP-23: the email column is missing."
    - "In Excel choose Save As > CSV UTF-8. Both commas and semicolons are accepted. A failed import writes no records."
  answer: |
    Ce code signale [[un problème d'encodage||un nombre de lignes trop élevé||contradicted other]]. Réenregistrez le fichier depuis Excel au format « CSV UTF-8 » ; les points-virgules [[ne posent aucun problème||doivent être remplacés par des virgules||contradicted condition]]. La tentative ratée n'ayant rien enregistré, vous pouvez relancer l'import complet.
- query: "Je voudrais virer 12 000 € aujourd'hui à un bénéficiaire que je viens d'ajouter."
  contexts:
    - "Transfers to a new payee are capped at €2,000 in total for the first 72 hours. After that the standard daily limit of €15,000 applies."
    - "Support cannot lift the new-payee cap. Standard transfers are free; instant transfers cost €0.50."
  answer: |
    Ce ne sera pas possible aujourd'hui, car un bénéficiaire tout juste ajouté ne peut recevoir que [[2 000 €||5 000 €||contradicted number]] durant les trois premiers jours. Notre service client [[ne peut pas y déroger||peut y déroger après un appel de vérification||contradicted negation]]. Passé ce délai, vous pourrez envoyer la somme en une fois, gratuitement s'il s'agit d'un virement classique. <<Merci de votre compréhension.>>
- query: "Mon fils de 10 ans doit prendre l'avion seul, avec une correspondance. C'est faisable ?"
  contexts:
    - "The unaccompanied minor service is mandatory for ages 5 to 11 and optional for ages 12 to 17. It costs €60 each way."
    - "Children under 12 are accepted on nonstop flights only. The adult dropping off must stay at the airport until takeoff."
  answer: |
    Malheureusement non : avant 12 ans, un enfant seul n'est admis que sur un vol direct. Sur un tel trajet, l'accompagnement sera [[obligatoire||facultatif||contradicted condition]] à son âge et coûtera 60 € [[par sens||pour l'aller-retour||contradicted number]]. La personne qui le dépose devra attendre le décollage avant de quitter l'aéroport.
- query: "Je me suis cassé la jambe en ski hors-piste avec un moniteur. Mon assurance voyage couvre ça ? J'ai l'option sports d'hiver."
  contexts:
    - "The Winter Sports add-on covers off-piste skiing only when accompanied by a qualified instructor. Medical costs are covered up to €200,000 and mountain rescue up to €15,000."
    - "An excess of €100 applies per claim. Submit claims within 28 days with the medical report."
  answer: |
    <<Je vous souhaite un prompt rétablissement.>> Oui, votre option couvre le hors-piste dès lors que le moniteur était diplômé. Les secours en montagne sont pris en charge jusqu'à [[15 000 €||200 000 €||contradicted number]], et une franchise de 100 € s'applique au dossier. Envoyez-nous celui-ci sous quatre semaines avec le compte rendu médical.[[|| Vos jours de forfait inutilisés vous seront aussi remboursés.||unsupported other]]
- query: "J'ai changé de téléphone, comment transférer mon eSIM ? Je suis en Espagne en ce moment."
  contexts:
    - "To move an eSIM, request a new QR code in the app under Line > Replace eSIM. The original code cannot be reused. Two replacements a year are free, then €5 each."
    - "Activation works abroad but needs Wi-Fi. The old eSIM stops working as soon as the new one is activated."
  answer: |
    Dans l'application, ouvrez Line > Replace eSIM pour obtenir un nouveau QR code, [[l'ancien n'étant pas réutilisable||ou scannez de nouveau celui d'origine||contradicted negation]]. Vous [[pouvez le faire depuis l'Espagne, avec du Wi-Fi||devrez attendre d'être rentré pour l'activer||contradicted condition]]. L'opération est offerte deux fois par an, puis facturée 5 €.
- query: "Le médecin de la téléconsultation peut-il renouveler mon somnifère ?"
  contexts:
    - "Our online doctors can renew most long-term prescriptions for up to three months. They cannot prescribe sleeping pills, opioids or other controlled drugs, even as a renewal."
    - "For these, see your regular doctor in person. The €29 fee is charged even if no prescription is issued."
  answer: |
    Non, nos médecins en ligne ne prescrivent pas de somnifères, [[même pour prolonger un traitement||sauf pour prolonger un traitement||contradicted condition]]. Je vous invite à consulter votre médecin habituel à son cabinet. Si vous réserviez malgré tout, les 29 € [[resteraient dus||vous seraient rendus||contradicted negation]] en l'absence d'ordonnance.
- query: "J'ai le statut Silver, puis-je garder ma chambre jusqu'à 15 h ?"
  contexts:
    - "Checkout is at 11 am. Silver members may stay until 1 pm and Gold members until 4 pm at no charge."
    - "Additional hours cost €15 each, subject to availability. Luggage storage is free for all guests."
  answer: |
    Votre statut vous permet de rester sans frais jusqu'à [[13 h||16 h||contradicted date]]. Pour aller jusqu'à 15 h, comptez [[30 €||15 €||contradicted number]] en tout, si la chambre est disponible. Vous pouvez sinon nous confier gratuitement vos bagages.
- query: "Ma demande de titre de séjour est en cours depuis 5 semaines. Je peux voyager ? C'est un renouvellement."
  contexts:
    - "Applicants renewing a permit may travel with their expired card and the application receipt. First-time applicants must not leave the country until a decision is made."
    - "Processing usually takes 8 to 12 weeks. There is no fast-track service."
  answer: |
    Oui, puisqu'il s'agit d'un renouvellement. Emportez [[à la fois votre ancienne carte et le récépissé||votre ancienne carte, le récépissé étant inutile||contradicted condition]]. La décision prend généralement de huit à douze semaines, [[et il n'existe pas de procédure accélérée||mais une procédure accélérée payante existe||contradicted negation]]. <<Bon voyage !>>
- query: "Un client a fait une rétrofacturation sur ma boutique, qu'est-ce que je risque ?"
  contexts:
    - "When a dispute is opened, the amount and a €20 fee are withheld from your balance. Both are returned if you win."
    - "You have 10 days to submit evidence and can submit only once. The cardholder's bank decides, within 75 days."
  answer: |
    Le montant contesté est retenu avec 20 € de frais, et vous récupérerez [[l'ensemble||le montant, mais pas les frais,||contradicted other]] si vous avez gain de cause. Vous avez [[dix||75||contradicted date]] jours pour fournir vos preuves, en un seul envoi. C'est ensuite [[la banque de votre client||notre équipe litiges||contradicted name]] qui tranche.
- query: "Je veux suspendre mon abonnement 2 mois, je paie au mois."
  contexts:
    - "Monthly subscribers can pause for one to three months, once per year. Annual plans cannot be paused."
    - "The pause starts at the next billing date. Downloads are unavailable while paused, but playlists are kept. Billing resumes automatically."
  answer: |
    C'est tout à fait possible avec votre formule, une fois par an. La pause débutera [[à votre prochaine échéance||dès aujourd'hui||contradicted date]]. Vous garderez vos playlists, sans accès aux téléchargements, et les paiements reprendront ensuite d'eux-mêmes.[[|| Un e-mail vous préviendra trois jours avant la reprise.||unsupported other]]
- query: "Le voyant de mon routeur clignote en orange, ça veut dire quoi ?"
  contexts:
    - "Solid white: online. Blinking amber: firmware update in progress; do not unplug. Solid red: no signal from the line."
    - "Updates take up to 15 minutes and keep your settings. If blinking lasts more than 30 minutes, contact support."
  answer: |
    Votre routeur [[est en train de se mettre à jour||ne reçoit plus de signal||contradicted other]]. [[Laissez-le branché||Débranchez-le un instant||contradicted negation]] : cela dure un quart d'heure au plus et vos réglages sont préservés. S'il clignote toujours après une demi-heure, contactez l'assistance.
- query: "Nos données peuvent-elles être hébergées en Europe ? Notre espace a été créé aux États-Unis."
  contexts:
    - "Data residency is available in Frankfurt, Virginia and Sydney. Existing workspaces can be migrated on the Enterprise plan only."
    - "Migration needs about four hours of downtime. Billing data always remains in the United States."
  answer: |
    Oui, à [[Francfort||Paris||contradicted name]], mais le déplacement d'un espace existant suppose d'avoir l'offre Enterprise. Prévoyez environ quatre heures d'indisponibilité. Les informations de facturation [[resteront quant à elles aux États-Unis||seront transférées avec le reste||contradicted condition]].
- query: "Comment lancer seulement les tests qui ont échoué, en parallèle ?"
  contexts:
    - "`probe run --failed` reruns the tests that failed last time. `-j N` sets the number of workers (default 1). `--bail` stops at the first failure."
    - "Results are stored in `.probe/last.json`. If the file is missing, `--failed` runs the whole suite."
  answer: |
    Tapez par exemple [[`probe run --failed -j 4`||`probe run --bail -j 4`||contradicted name]] pour les répartir sur quatre workers. Sans `-j`, l'outil [[n'en utilise qu'un||en utilise un par cœur||contradicted number]]. Si `.probe/last.json` a été supprimé, [[tous les tests seront exécutés||aucun test ne sera exécuté||contradicted other]].
- query: "Mes messages finissent dans la dead-letter queue, le traitement dure 2 minutes."
  contexts:
    - "A message not acknowledged within `visibility_timeout` (default 30 s, max 12 h) is redelivered. After 5 deliveries it moves to the dead-letter queue."
    - "Dead letters are kept for 14 days. Move them back with `relay redrive <queue>`."
  answer: |
    Avec le réglage par défaut, un message non acquitté au bout de 30 secondes est redistribué, puis écarté après [[cinq||trois||contradicted number]] livraisons. Je vous conseille donc de [[porter `visibility_timeout` au-delà||ramener `visibility_timeout` en dessous||contradicted other]] de deux minutes. Les messages déjà écartés restent récupérables deux semaines grâce à `relay redrive`.
- query: "J'ai perdu mon téléphone avec l'appli d'authentification et je n'ai pas mes codes de secours. Je suis dans une équipe."
  contexts:
    - "Without a recovery code, team members should ask a team admin to reset two-factor authentication. Support only handles resets for solo accounts, which takes 3 business days."
    - "After a reset you must enroll a new device at next sign-in. Old recovery codes become invalid. SMS codes are not offered."
  answer: |
    <<Pas de panique.>> Dans votre situation, c'est [[un administrateur de votre équipe||notre support||contradicted name]] qui peut réinitialiser la double authentification. À la connexion suivante, vous devrez enregistrer un nouvel appareil. Vos anciens codes de secours [[ne fonctionneront plus||resteront valables||contradicted negation]].[[|| En attendant, vous pouvez recevoir un code par SMS.||contradicted other]]
