import { forms, type SlurList } from './slur-list.ts';

export const english: SlurList = {
  masked: [
    ...forms('rednecked'),
    ...forms(
      `abbo abo beaner blackamoor blackfella blackfellow boche bohunk boong boonga bosche buckra bulldagger bulldike
      bulldyke bumboy chink chinkie coolie coon coonass crip darkey darkie darktown dogan dothead dyke fag faggot gammat
      geechee gollywog golliwog golliwogg gook goy greaseball gringa gringo gubbah gyp gypo gypper gyppie gypster hairyback
      halfbreed halfcaste haole hebe homo honkey honkie hori hottentot houtie hunkey hunkie hymie injun jaap jap japie
      jigaboo kaffer kaffir kafir kanaka kike kraut ladyboy lesbo lezza lezzer lezzie lubra mick moffie mongoloid mulatta
      munt muntu nance negrohead negroid negroidal negroism negrophil negrophile negrophilism negrophilist nig niger nigga
      niggah nigger niggerdom niggerhead niggerism niggerling nigguh nignog nitchie nonpapist octaroon octoroon ofay paki
      papisher papism papist peckerwood piccanin pikey polack pommie poofter pouftah poufter pooftah poove quadroon quarteroon
      quashee quashie quintroon raghead redneck redskin reffo retard retardate rooinek sambo schvartze schwartze sheeney
      sheenie shemale shicksa shiksa shikse shikseh shirtlifter shvartze shylock skimo slopehead spic spik squarehead
      squaw taig tard towelhead trannie umlungu wetback whitey wigga wigger wog wooftah woofter wop yarpie yid zambo
      zipperhead`,
      '- s',
    ),
    ...forms('dago ginzo gippo gyppo mulatto negro', '- s es'),
    ...forms('coonass lez lezz mulattress negress papish spaz spazz', '- es'),
    ...forms(
      `buft cool dark fagger faggotr gipp gypp honk lezz papistr picaninn piccaninn pickaninn pomm poover poper trann`,
      'y ies',
    ),
    ...forms('chink dik dyk fagg faggot poof poov nigger wogg', 'y ier iest'),
    ...forms('dik dyk', 'ey'),
    ...forms('gypp jew nigger spazz shylock', 'ed ing'),
    ...forms('china squaw', 'man men'),
    ...forms(
      `gooky goyim goyisch goyish lezzes nancified niggaz niggerish papistic papistical papistically popish popishly
      retarded sheenies shegetz shirtlifting shkotzim whities woggish`,
    ),
  ],
  withheld: [
    ...forms('fagot gip gipper greaser kaffirboom marrano poof pouf spick squawfish', '- s'),
    ...forms('gipped gipping mammies mammy sheeny squawfishes'),
    ...forms(
      `bint blackface bogtrotter bubba cholo chola cripple gippie gora gorah
      gypsyism gypsydom gipsydom gypsyhood gipsyhood jesuit jesuitism jew jewie libber mong mongol mongolism mongo
      munter mustee mestee paleface pepsi pickney pom ponce proddie queer sodomite spastic tink whitefella
      yanqui yellowface`,
      '- s',
    ),
    ...forms('gips gyps', 'y ies ied ying yish'),
    ...forms('fagot faggot tomm', 'ed ing ings'),
    ...forms('jesuitr nanc siss whit prodd', 'y ies'),
    ...forms('butch jewfish les', '- es'),
    ...forms('coloreds coloureds jesuitic jesuitical jesuitically mongolian nancier nanciest poncey poncy spazzy'),
  ],
};
