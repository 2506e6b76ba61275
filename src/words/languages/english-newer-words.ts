/** Settled words that the Letterpress list lacks. Model-labelled, with SCOWL's levels up to 60 as a checklist. */
export const NEWER_WORDS = `
  adorbs adulting affogato affogatos agender airbed airbeds altcoin altcoins ambigram ambigrams
  antisemitic antisemitism antivaxxer antivaxxers arancini autocomplete autocompleted autocompletes autocompleting
  autocorrect autocorrected autocorrecting autocorrects autofill autofilled autofilling autofills backstroked
  backstroking backtalk bae baes ballgirl ballgirls ballgown ballgowns barbacoa barbacoas beansprout beansprouts
  bestie besties bibimbap bibimbaps birria birrias birther birthers bitcoin bitcoins bizjet bizjets bleh blockchain
  blockchains bodycam bodycams bokehs bridezilla bridezillas broadminded bromance bromances brushstroke brushstrokes
  bulgogi bulgogis bullseye bullseyes buttercream buttercreams captcha captchas carnitas checkbox checkboxes
  chickenfeed childminding chillax chillaxed chillaxes chillaxing choosiness cisgender classifieds clickbait
  clifftop clifftops codebase codebases coldblooded colourblind configurable conman conmen cortado cortados
  cosplay cosplayed cosplayer cosplayers cosplaying cosplays councilperson councilpersons countywide covid
  coworking crowdfund crowdfunded crowdfunding crowdfunds cryptocurrency cyberattack cyberattacks cyberbullies
  cyberbully cyberbullying dashcam dashcams datapoint datapoints dataset datasets datatype datatypes deadname
  deadnamed deadnames deadnaming deepfake deepfakes deplatform deplatformed deplatforming deplatforms destress
  destressed destresses destressing diddums doggos dogsat dogsit dogsits dogsitting doomscroll doomscrolled
  doomscrolling doomscrolls downmarket downvote downvoted downvotes downvoting dox doxed doxes doxing doxx doxxed
  doxxes doxxing drainboard drainboards driftnet driftnets elote elotes embiggen embiggened embiggening embiggens
  emoji emojis esport esports ew facepalm facepalmed facepalming facepalms fauxhawk fauxhawks
  fav faved faving favs foreperson forepersons fracked fracks frenemies frenemy
  frontbench frontbenches gamepad gamepads gamifies gamifying genderfluid genderqueer geocache geocached geocaches
  geoengineering geofence geofenced geofences geofencing gigapixel gigapixels glamp glamped glamper glampers glamps
  goalscorer goalscorers gochujang gochujangs godawful goldendoodle goldendoodles goldmine goldmines goodhearted
  goosebumps goosestep goosestepped goosestepping goosesteps gravedigger gravediggers grr guac guacs guestroom
  guestrooms guvnor guvnors hackathon hackathons hacktivist hacktivists hangrier hangriest hangry headbanger
  headbangers headbutt headbutted headbutting headbutts headcanon headcanons headteacher headteachers homewrecker
  homewreckers horchata horchatas hotblooded hotkey hotkeys houseproud hoverboard hoverboards humblebrag humblebragged
  humblebragging humblebrags hygge implementable inline inspo iterator iterators jankier jankiest janky
  jeggings kaboom kaiju kaijus kettlebell kettlebells kitesurf kitesurfed kitesurfs kombucha kombuchas lambswool
  laundromat laundromats leisurewear lemme lifeform lifeforms listicle listicles livestream livestreamed livestreaming
  livestreams loadable locavore locavores lolcat lolcats longstanding lovechild mansplain mansplained mansplainer
  mansplainers mansplaining mansplains matcha matchas meetup meetups microaggression microbiome microbiomes microdose
  microdosed microdoses microdosing microplastic microplastics misgender misgendered misgendering misgenders mixtape
  mixtapes moneybox moneyboxes muggle muggles namedrop namedropped namedropping namedrops nerf nerfed nerfing nerfs
  netbook netbooks newb newbs nightlight nightlights nimby nimbys noncommunicable nonrecoverable nonredeemable
  nontransparent nosecone nosecones noticeboard noticeboards offboarding offsite ok
  onboarded onboarding onboards onesie onesies onsite outta overshare overshared overshares oversharing paddleboarded
  paddleboarding passcode passcodes passphrase passphrases paywall paywalled paywalling paywalls penfriend penfriends
  pescatarian pescatarians phish phished phisher phishers phishes photobomb photobombed photobombing photobombs
  phrasebook phrasebooks pianola pianolas pickleball pickleballs plugin plugins policymaker policymakers popup popups
  proactively pwn pwned pwning pwns queso quesos quickfire ransomware reblog reblogged reblogging reblogs
  recolour recoloured recolouring recolours refactor refactored refactoring refactors regex regexes reinitialise
  reinitialised reinitialises reinitialising reinitialize reinitialized reinitializes reinitializing reorg reorged
  reorging reorgs repeatably respawn respawned respawning respawns resubscribe resubscribed resubscribes resubscribing
  retcon retconned retconning retcons retweet retweeted retweeting retweets rewindable rideshare rideshares robocall
  robocalled robocalling robocalls rugrat rugrats rumourmonger rumourmongers schneid schneids schoolyard schoolyards
  scratchpad scratchpads screensharing screenshotted screenshotting
  screenwriting scrumhalves selfie selfies setsquare setsquares settable sexted sexting shakshuka shakshukas
  showrunner showrunners sideload sideloaded sideloading sideloads signup signups sitch sitches sitemap sitemaps
  slagheap slagheaps slideshow slideshows slumdog slumdogs smartwatch smartwatches snowmobiled soundbar soundbars
  soundcheck soundchecks speedran speedrun speedrunning speedruns spellchecked spellchecking spongecake spongecakes
  squeezebox squeezeboxes sriracha srirachas stan standalone standalones stanned stanning stans steampunk steampunks
  stepdad stepdads stepmom stepmoms steppingstone steppingstones subdomain subdomains subtweet subtweeted subtweeting
  subtweets sudoku sudokus superspreader superspreaders tase tased tases tasing teleprompter teleprompters terabit
  terabits terrycloth theatregoer theatregoers timezone timezones touchscreen touchscreens toyboy toyboys trainspotter
  trainspotters trainspotting transitioned transitioning treeline treelines trialed trialing trustworthier
  trustworthiest truther truthers turbocharge turbocharges twerked unbothered uncompressed uneconomically unethically
  unflavored unfollow unfollowed unfollowing unfollows unforgivably unfriending unfulfilling uninitialised
  uninitialized uninstaller uninstallers uninterruptible unmute unmuted unmutes unmuting unreleased unreliably
  unseeingly unsend unsending unsends unsustainably unvaxxed unwelcoming upcycle upcycled upcycler
  upcyclers upcycles upcycling upvote upvoted upvotes upvoting vape vaped vaper vapers vapes vaping vax vaxed vaxes
  vaxing vaxxed vaxxer vaxxers vaxxes vaxxing virtualisation virtualization vlogged warpaint waterboard waterboarded
  waterboards waterhole waterholes watermill watermills weblink weblinks welp wheatgerm widescreens wishlist wishlists
  wokeness worksite worksites yer yowza ze zen zens zoodle zoodles zuke zukes`;
