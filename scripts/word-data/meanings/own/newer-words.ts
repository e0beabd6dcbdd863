/** Words that WordNet is too old to hold, and everyday words and senses that it simply lacks. Model-written. */
export const NEWER_DEFINITIONS = `
adorbs adj. adorable (slang)
app n. a program, especially one for a phone
arancini n. fried balls of stuffed rice, from Sicily
bae n. a sweetheart (slang)
bao n. a Chinese steamed bun with a filling
bestie n. a best friend
bingeable adj. easy to watch one episode after another
bitcoin n. a kind of digital money
blockchain n. a record of dealings, kept in linked blocks on many computers
bokeh n. the soft blur in the parts of a photograph that are out of focus
bromance n. a close friendship between two men
bullseye n. the middle of a target
checkbox n. a small box on a form or screen, to be ticked
chillax v. calm down and relax (slang)
clickbait n. a headline made to lure people into clicking on it
conman n. a man who cheats people by winning their trust
cosplay v. dress up as a character from a story or a game
cosplay n. dressing up as a character from a story or a game
cryptocurrency n. digital money that is guarded by codes and not by a bank
datatype n. a kind of value in a computer program, such as a number or a text
deepfake n. a picture, video or voice faked by a computer to seem real
downvote v. vote against something posted online
emoji n. a small picture used in a message
frenemy n. someone who acts as a friend but is also a rival
guac n. guacamole: a dip of mashed avocado
hangry adj. bad-tempered from hunger
hashtag n. a word marked with #, to label a message online
kombucha n. a fizzy drink of fermented tea
listicle n. an article in the form of a list
livestream v. broadcast over the internet as it happens
livestream n. a broadcast sent over the internet as it happens
mansplain v. of a man, explain something to a woman in a patronising way
matcha n. powdered green tea
meme n. a joke, picture or idea that spreads by being copied
onesie n. a soft one-piece suit
paywall n. a barrier that keeps a website’s pages for those who pay
paywalled adj. open only to those who pay, said of a website
phish v. trick people online into giving away passwords or money
photobomb v. spoil a photograph by popping into it
pwn v. defeat utterly, especially in a video game (slang)
qapik n. a coin of Azerbaijan, a hundredth of a manat
regex n. a regular expression: a pattern for searching text
selfie n. a photograph that you take of yourself
sext v. send an intimate message by phone
smartphone n. a mobile phone that is also a small computer
sriracha n. a hot sauce of chillies and garlic
sudoku n. a puzzle in which digits fill a grid, none twice in a row, column or box
treeline n. the height or latitude beyond which no trees grow
unfollow v. stop following someone’s posts online
unfriend v. take someone off a list of friends online
unmute v. turn the sound back on
upcycle v. make something better out of waste
upvote v. vote for something posted online
vape v. breathe the vapour of an electronic cigarette
vape n. an electronic cigarette
vax v. vaccinate
vaxxed adj. vaccinated
vlog v. keep a video diary online
vlog n. a video diary posted online
yowza int. a cry of surprise or delight
zen n. a calm, attentive state of mind, named after a school of Buddhism
zoodle n. a strip of courgette, eaten as a noodle
ahoy int. a sailor’s call for attention
amen int. so be it: said at the end of a prayer
amoral adj. having no sense of right and wrong
aye int. yes
aye n. a vote in favour
backslash n. the mark \\\\
betcha int. bet you (informal)
breakpoint n. a place where a program or a process is made to stop
brr,brrr int. a sound made when feeling cold
chow v. eat (informal)
configurable adj. able to be set up in different ways
councilor n. a member of a council
crunchy adj. firm, and noisy to bite
customisation,customization n. changing something to suit its user
dunno int. I do not know (informal)
eave n. the edge of a roof, where it overhangs the wall
eke v. make something last by using it sparingly
fiche n. a sheet of film that holds tiny photographs of pages
fiddly adj. small and awkward to do or to handle
gimme int. give me (informal)
gonna aux. going to (informal)
gosh int. a mild cry of surprise
hey int. a call for attention, or a greeting
huh int. a sound of surprise, scorn or enquiry
inbreed v. breed from close relations
lemme int. let me (informal)
mete v. deal out, as a punishment
multitask v. do several things at once
ouch int. a cry of sudden pain
overlong adj. too long
pend v. await a decision
peter v. dwindle away to nothing
predefined adj. settled beforehand
programmable adj. able to be given a program to follow
psych v. make ready in the mind; unnerve
redirection n. sending something another way
sanserif n. a style of type with no small strokes at the ends of its letters
sorta adv. sort of (informal)
sweaty adj. damp with sweat
sweepstake n. a bet in which the winner takes all the stakes
teletype n. a typewriter that sends and prints messages by wire
termly adj. happening once a term
tong v. grip or curl with tongs
ugh int. a cry of disgust
unbeliever n. someone who does not believe, especially in a religion
undoubted adj. not questioned by anyone
unset adj. not yet fixed or firm
wanna aux. want to (informal)
whew int. a sound of relief or surprise
whoa int. stop! slow down!
wist v. knew (an old word)
wot v. know (an old word)
yuck,yuk int. a cry of disgust
`;
