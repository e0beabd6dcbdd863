import { splitWords } from './word-packages.ts';

/** Words that the packages are too old to hold, and inflections that they lack. Model-labelled. */
export const NEWER_WORDS = splitWords(`
  adorbs arancini
  bae baes bao baos bestie besties bingeable blockchain blockchains bokehs bromance bromances bullseyes
  checkboxes chillax chillaxed chillaxes chillaxing clickbait clickbaits conmen
  cosplayed cosplayer cosplayers cosplaying cosplays cryptocurrencies cryptocurrency
  datatypes deepfake deepfakes downvote downvoted downvotes downvoting
  emoji emojis ew
  frenemies frenemy
  guac guacs
  hangrier hangriest hangry
  kombucha kombuchas
  listicle listicles livestream livestreamed livestreaming livestreams
  mansplain mansplained mansplaining mansplains matcha matchas
  ok onesie onesies
  paywalled phishes photobomb photobombed photobombing photobombs pwn pwns
  qapik qapiks
  regexes
  selfie selfies sexted srirachas sudoku sudokus
  timezones treelines
  unfollow unfollowed unfollowing unfollows unmute unmuted unmutes unmuting
  upcycle upcycled upcycles upcycling upvote upvoted upvotes upvoting
  vape vaped vaper vapers vapes vaping vax vaxxed vlogged
  yowza
  ze zen zens zoodle zoodles`);
