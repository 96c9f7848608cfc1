#![allow(unsafe_code)]
use binkan_slide::*; use std::time::Instant;
struct W; impl Workers for W{fn each<T:Send>(&self,u:&mut[T],w:impl Fn(&mut T)+Send+Sync){let n=u.len();let(a,b)=u.split_at_mut(n/2);std::thread::scope(|s|{s.spawn(||a.iter_mut().for_each(&w));b.iter_mut().for_each(&w)})}}
struct D(String); impl Drawer for D{fn put(&self,n:usize,b:&[u8]){std::fs::write(format!("{}{n}",self.0),b).unwrap()} fn take(&self,n:usize)->Option<Vec<u8>>{std::fs::read(format!("{}{n}",self.0)).ok()}}
unsafe extern "C"{fn madvise(p:*mut u8,n:usize,a:i32)->i32;}
#[allow(unsafe_code)] fn huge(b:&[u8])->&'static [u8]{unsafe{let p=std::alloc::alloc(std::alloc::Layout::from_size_align(b.len()+(2<<20),2<<20).unwrap());if knob("HP",1.)>0.{madvise(p,b.len(),14);}let s=std::slice::from_raw_parts_mut(p,b.len());s.copy_from_slice(b);s}}
fn main(){let n=knob("N",4.) as usize;let s=knob("S",2.) as usize;let sh=Shape::new(n,n).unwrap();
 let k=if n==5{TableKind::FIVE_BY_FIVE}else{TableKind::new(sh,Metric::SingleTile,[Strength::Small,Strength::Medium,Strength::Large][s]).unwrap()};
 let t=Instant::now();let tb=if s<2{Tables::build(k)}else{Tables::build_in_parts(k,Some(&D(format!("/tmp/t/tb{n}{}",std::env::var("GR").unwrap_or_default()))),&W,&|_|true).unwrap()};print!("built {:.3}s {}B; ",t.elapsed().as_secs_f64(),tb.as_bytes().len());
 let tb=Tables::load(k,huge(tb.as_bytes())).unwrap();
 let bs:Vec<Board>=if knob("KF",0.)>0.{std::fs::read_to_string("/work/shared/data/slide/korf100.tsv").unwrap().lines().skip(1).map(|l|l.split('\t').nth(1).unwrap().parse().unwrap()).collect()}else{(0..knob("C",100.) as u64).map(|i|Board::scrambled(sh,Seed(i))).collect()};
 let mut best=9e9f64;let mut out=String::new();for _ in 0..knob("R",5.) as usize{let t=Instant::now();let mut v=vec![];let mut l=0;let mut n=0;for b in &bs{let mut bu=Budget::unlimited();let m=tb.solve(b,&mut bu).unwrap();assert!(b.after(&m).unwrap().is_solved());l+=m.len();n+=bu.spent();v.push(bu.spent())}v.sort();let e=t.elapsed().as_secs_f64();if e<best{best=e;out=format!("len {l} nodes {n} med {} {e:.4}s {:.1} ns",v[v.len()/2],e*1e9/n as f64)}}println!("{out}");}
